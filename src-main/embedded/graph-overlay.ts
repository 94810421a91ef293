/** A script that draws a wrapper's values, anchors and hops over a page. The drawing lies outside the body, so no address changes. */

/** Defines `drawGraph(graph, find, colours)`, where `find` gives the element at an address. */
export const GRAPH_OVERLAY = `
  let overlay, redraw
  addEventListener('resize', () => redraw?.())
  function drawGraph(graph, find, colours, reveal = true) {
    overlay?.remove()
    redraw = graph && (() => drawGraph(graph, find, colours, false))
    if (!graph) return
    const [INK, LIT] = ['#3c4454', '#e0a800']
    const add = (name, attributes, parent = overlay) => {
      const shape = document.createElementNS('http://www.w3.org/2000/svg', name)
      for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, value)
      return parent.appendChild(shape)
    }
    overlay = add('svg', { width: 1, height: 1, 'aria-hidden': true }, document.documentElement)
    overlay.style.cssText = 'all: initial; position: absolute; left: 0; top: 0; width: 1px; height: 1px; overflow: visible; pointer-events: none; z-index: 2147483647; font: 600 10px sans-serif'
    add('path', { d: 'M0 0L7 3.5L0 7z', fill: INK }, add('marker', { id: 'tw-head', markerWidth: 7, markerHeight: 7, refX: 6, refY: 3.5, orient: 'auto', markerUnits: 'userSpaceOnUse' }))

    // An anchor that is a label is drawn around its own words, not around all of its cell.
    function boxAt(address, kind) {
      const element = find(address)
      if (!element) return undefined
      const words = kind === 'anchor' && [...element.childNodes].find((node) => node.nodeType === 3 && /\\S/.test(node.data))
      const range = new Range()
      range.selectNodeContents(words || element)
      const inner = range.getBoundingClientRect()
      const { left, top, width, height } = kind === 'item' || inner.width === 0 ? element.getBoundingClientRect() : inner
      return width > 0 ? { x: left + scrollX - 3, y: top + scrollY - 1, width: width + 6, height: height + 2 } : undefined
    }
    const tags = []
    function tag(text, { x, y, width }, fill) {
      const label = add('text', { fill: '#fff', x: 4, y: 10 }, add('g', {}))
      label.textContent = text
      const size = label.getComputedTextLength() + 8
      const fitsRight = x + width + size < scrollX + innerWidth - 16
      const place = fitsRight ? { x: x + width, y } : { x, y: y - 13 }
      while (tags.some((other) => Math.abs(other.y - place.y) < 13 && other.x < place.x + size && place.x < other.x + other.size)) place.y += 13
      tags.push({ ...place, size })
      label.parentNode.setAttribute('transform', 'translate(' + place.x + ' ' + place.y + ')')
      label.before(add('rect', { width: size, height: 13, rx: 3, fill }))
    }
    for (const { address, kind, label, colour } of graph.boxes) {
      const box = boxAt(address, kind)
      if (!box) continue
      const stroke = kind === 'match' ? LIT : kind === 'anchor' || kind === 'item' ? INK : colours[colour % colours.length]
      const opacity = { match: 0.3, selected: 0.18, value: 0.08 }[kind] ?? 0
      add('rect', { ...box, rx: 3, stroke, fill: stroke, 'fill-opacity': opacity, 'stroke-width': kind === 'selected' || kind === 'match' ? 2 : 1, 'stroke-dasharray': opacity ? '' : '3 2', 'stroke-opacity': kind === 'item' ? 0.4 : 1 })
      if (label && kind !== 'anchor') tag(label, box, stroke)
    }
    for (const arrow of graph.arrows) {
      const [from, to] = [boxAt(arrow.from, 'anchor'), boxAt(arrow.to)]
      if (!from || !to || (from.x === to.x && from.y === to.y)) continue
      const isBeside = to.x >= from.x + from.width - 8 && Math.abs(to.y - from.y) < from.height
      const [x1, y1, x2, y2] = isBeside ? [from.x + from.width / 2, from.y, to.x + Math.min(12, to.width / 2), to.y] : [from.x, from.y + from.height / 2, to.x, to.y + to.height / 2]
      const [cx, cy] = isBeside ? [(x1 + x2) / 2, Math.min(y1, y2) - 16] : [Math.min(x1, x2) - 22, (y1 + y2) / 2]
      add('path', { d: ['M', x1, y1, 'Q', cx, cy, x2, y2].join(' '), fill: 'none', stroke: INK, 'stroke-width': 1.5, 'marker-end': 'url(#tw-head)' })
    }
    const shown = graph.boxes.find(({ kind }) => kind === 'match') ?? graph.boxes.find(({ kind }) => kind === 'selected')
    if (reveal && shown) find(shown.address)?.scrollIntoViewIfNeeded(true)
  }
`
