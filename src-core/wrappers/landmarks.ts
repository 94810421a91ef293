/** What stands around a spot and tells a reader what it is: its label, its headings, its list and its markup. */
import type { Element } from 'slimdom'
import { groupBy, lazy, memoize, share, unique } from '../collections'
import { kindOf, marksOf, wordsIn } from './markup'
import { ancestorsOf, elementsOf, type Spot, type WrappedPage } from './wrapped-page'

export interface Label {
  text: string
  /** The index of its leaf. */
  leaf: number
  side: 'before' | 'after' | 'within' | 'above'
}

const MARK_LEVELS = 5
const ASIDE = /^(nav|navigation|navbar|menu|footer|sidebar|breadcrumbs?|comments?|related|similar|recommended|popular|share|cookies?|newsletter|advert|promo)$/
const OWN_LABEL = /^([^\d:]{2,30}) ?: *(?=[^\s/])/

export const letters = (text: string): string => text.toLowerCase().normalize('NFKD').replace(/[^\p{L}\p{N}]/gu, '')

/** A few words, which are not an amount. "52-week Range" is one. */
export const isLabelLike = (text: string): boolean =>
  text.length <= 40 && text.split(' ').length <= 5 && /\p{L}{2}|\p{L}\/\p{L}/u.test(text) && !/^\W*\d+(?![\d-])|\d\W*$|\d[.,]\d/.test(text)

export class Landmarks {
  readonly labelOf = memoize((spot: Spot) => this.findLabel(spot) ?? null)
  /** For each element around a spot that has any, its own first. */
  readonly marksAt = memoize((spot: Spot): string[][] => {
    const around = ancestorsOf(spot.outer, 12).filter(({ localName }) => localName !== 'body' && localName !== 'html')
    return [unique(elementsOf(spot).flatMap(this.marks)), ...around.map(this.marks).filter(({ length }) => length > 0)].slice(0, MARK_LEVELS)
  })
  readonly marks = memoize(marksOf)
  readonly words = memoize(wordsIn)
  /** How many elements have each word in their attributes, and how many different labels have each. */
  readonly markCounts = lazy(() => groupBy(this.page.elements.flatMap(this.marks), (word) => word))
  readonly wordCounts = lazy(() =>
    groupBy(unique(this.page.leaves.map(({ text }) => text).filter(isLabelLike)).flatMap(this.words), (word) => word),
  )
  private readonly siblings = memoize((parent: Element) => groupBy(parent.children.filter((child) => this.size(child) > 0), kindOf))
  private readonly isAsideElement: (element: Element) => boolean = memoize(
    (element) =>
      !/^(body|html|main)$/.test(element.localName) &&
      this.size(element) < this.page.leaves.length * 0.6 &&
      (/^(nav|aside|footer|select|button)$/.test(element.localName) ||
        element.hasAttribute('hidden') ||
        this.marks(element).some((word) => ASIDE.test(word))),
  )

  constructor(readonly page: WrappedPage) {}

  /** In leaves. */
  size(element: Element): number {
    const { start, end } = this.page.spot(element)
    return end - start
  }

  holderOf(leaf: number): Spot {
    return this.page.spot(this.page.leaves[leaf]!.node)
  }

  isAside({ inner }: Spot): boolean {
    return [inner, ...ancestorsOf(inner)].some(this.isAsideElement)
  }

  isHeading(leaf: number): boolean {
    const { node } = this.page.leaves[leaf]!
    const isOne = (element: Element): boolean =>
      /^(h[1-6]|legend|caption|summary)$/.test(element.localName) ||
      element.getAttribute('role') === 'heading' ||
      (this.size(element) === 1 && this.marks(element).some((word) => /^(heading|header|headline|title)$/.test(word)))
    return ancestorsOf(node, 3).some(isOne)
  }

  /** It is a part of what the page calls itself, and so of what differs from page to page. */
  isData(text: string): boolean {
    const [own, title] = [this.words(text), this.words(this.page.metadata().get('title')!)]
    return own.length > 1 && share(own, (word) => title.includes(word)) > 0.5
  }

  /** The leaves of the headings over it that could be on any page of its kind, the nearest first. */
  headingsOver({ start }: Spot, from = 0): number[] {
    const found: number[] = []
    for (let leaf = start - 1; leaf >= Math.max(from, start - 30) && found.length < 2; leaf--) {
      const { text } = this.page.leaves[leaf]!
      if (isLabelLike(text) && this.isHeading(leaf) && !this.isData(text)) found.push(leaf)
    }
    return found
  }

  /** The item of a list that it is all of, or most of, and the items of that list. */
  listAround(spot: Spot): { item: Element; items: Element[] } | undefined {
    const { length } = this.page.textAt(spot)
    for (const item of [...elementsOf(spot), ...ancestorsOf(spot.outer, 3)]) {
      const whole = this.page.spot(item)
      if (!item.parentElement || whole.end - whole.start > spot.end - spot.start + 4 || this.page.textAt(whole).length > length * 1.4 + 8) break
      const items = this.siblings(item.parentElement).get(kindOf(item)) ?? []
      const isItem = item.localName === 'li' || (items.length > (/^(span|td|a|b|i)$/.test(item.localName) ? Infinity : 1) && (items.length > 2 || !kindOf(item).endsWith('div.')))
      if (isItem) return { item, items }
    }
    return undefined
  }

  /** The leaves of the smallest element that has both the spot and this leaf. */
  private reach(spot: Spot, leaf: number): number {
    const common = ancestorsOf(spot.outer, 8)
      .map((element) => this.page.spot(element))
      .find(({ start, end }) => start <= leaf && leaf < end)
    return common ? common.end - common.start - (spot.end - spot.start) : Infinity
  }

  /** The cell over it in the first row of its table, if that is a header. */
  private columnHeader(spot: Spot): number | undefined {
    const cell = [...elementsOf(spot), ...ancestorsOf(spot.outer, 2)].find(({ localName }) => localName === 'td')
    const row = cell?.parentElement
    const table = row && ancestorsOf(row, 2).find(({ localName }) => localName === 'table')
    const first = table?.children.find(({ localName }) => /^t(head|body)$/.test(localName))?.firstElementChild
    if (!first || first === row || first.children.length !== row!.children.length || first.children.length < 2) return undefined
    const isHeader = (head: Element): boolean => head.localName === 'th' || (first.children.length > 2 && this.size(head) === 1 && isLabelLike(this.page.textAt(this.page.spot(head))))
    const head = this.page.spot(first.children[row!.children.indexOf(cell!)]!)
    return first.children.every(isHeader) && head.end > head.start ? head.start : undefined
  }

  private findLabel(spot: Spot): Label | undefined {
    const { leaves } = this.page
    const { start, end } = spot
    const at = (leaf: number, side: Label['side'], text = leaves[leaf]?.text ?? ''): Label | undefined =>
      isLabelLike(text) ? { leaf, side, text: text.replace(/[\s:]+$/, '') } : undefined
    const own = end > start && end - start < 8 ? OWN_LABEL.exec(this.page.textAt(spot))?.[1] : undefined
    if (own && leaves[start]!.text.startsWith(own.trim())) return at(start, 'within', own)
    const header = this.columnHeader(spot)
    if (header !== undefined) return at(header, 'above')
    // In a cell of its own, a label may have a remark after it, such as the time of a price.
    const near = [start - 1, start - 2].filter((leaf) => leaf >= 0 && (leaf === start - 1 || (this.holderOf(leaf).start === leaf && this.holderOf(leaf).end === end && end - leaf < 4)))
    const before = near.map((leaf) => at(leaf, 'before')).find(Boolean)
    const [back, forth] = [this.reach(spot, before?.leaf ?? start - 1), this.reach(spot, end)]
    const isMarked = (leaf: number): boolean => {
      const { node } = leaves[leaf]!
      const isOne = (element: Element): boolean => this.size(element) === 1 && (/^(dt|th|label)$/.test(element.localName) || this.marks(element).includes('label'))
      return /:\s*$/.test(node.data + (node.parentElement!.nextSibling?.nodeValue ?? '')) || ancestorsOf(node, 3).some(isOne)
    }
    if (before && back <= forth + 3 && (isMarked(before.leaf) || back <= 3)) return before
    const isAmount = /\d/.test(leaves[start]?.text ?? '')
    // “Serves” and “4” in one element, with no colon.
    if (end - start > 1 && end - start < 6 && !isAmount && (isMarked(start) || /^\W*\d/.test(leaves[start + 1]!.text))) return at(start, 'within')
    if (forth <= 2 && forth < back && end < leaves.length && (isAmount || isMarked(end))) return at(end, 'after')
    // Labels and values may take turns in one long row.
    const isTurn = before && back <= forth && this.holderOf(before.leaf).end >= start && kindOf(this.holderOf(before.leaf).outer) !== kindOf(spot.outer)
    return isTurn && (isAmount || end - start === 1) && this.page.textAt(spot).length < 60 ? before : undefined
  }
}

export const landmarksOf = ((known) => (page: WrappedPage): Landmarks => known.get(page) ?? known.set(page, new Landmarks(page)).get(page)!)(
  new WeakMap<WrappedPage, Landmarks>(),
)
