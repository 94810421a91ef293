/** A page's visible text as a run of lines, so that what stands above and below an element can be looked up. */
import { Look } from './appearance'
import { roleOf, walk, type Element } from './nodes'
import type { Page } from './page'
import { ContentReader, type Content } from './visible-text'

export interface Passage extends Content {
  /** The block in which the line stands. */
  node: Element | undefined
  /** It is in the site's menus, which say nothing of this page's records. */
  navigation: boolean
}

export interface Outline {
  passages: Passage[]
  /** For each landmark, the index of its first passage and of the first one after it. */
  extents: Map<Element, { start: number; end: number }>
}

const isNavigation = (element: Element): boolean => element.tagName === 'nav' || roleOf(element) === 'navigation'

/** `landmarks` are the elements whose places are wanted, each with whether its own text is wanted too. */
export function outlineOf(page: Page, landmarks: ReadonlyMap<Element, boolean>): Outline {
  const outline: Outline = { passages: [], extents: new Map() }
  const reader = new ContentReader(page)
  const blocks: Element[] = []
  let menus = 0

  const isBoundary = (element: Element): boolean => landmarks.has(element) || (page.look(element) & Look.block) !== 0
  function endLine(): number {
    const content = reader.take()
    if (content.shown && content.text) outline.passages.push({ ...content, node: blocks.at(-1), navigation: menus > 0 })
    return outline.passages.length
  }

  walk(page.document, {
    enter(element) {
      const boundary = isBoundary(element)
      const start = boundary ? endLine() : 0
      if (landmarks.has(element)) outline.extents.set(element, { start, end: start })
      if (landmarks.get(element) === false || !reader.enter(element)) return false
      if (boundary) blocks.push(element)
      if (isNavigation(element)) menus++
      return true
    },
    leave(element) {
      reader.leave()
      if (blocks.at(-1) === element) {
        const end = endLine()
        const extent = outline.extents.get(element)
        if (extent) extent.end = end
        blocks.pop()
      }
      if (isNavigation(element)) menus--
    },
    text: (text) => reader.text(text),
  })
  endLine()
  return outline
}

const HEADING_LENGTH = 100

/** The lines that introduce what starts at `start`, nearest first: its heading, or else a short line just above it. */
export function headingAbove({ passages }: Outline, start: number, limit = 0): Passage | undefined {
  const near = passages
    .slice(Math.max(limit, start - 4), start)
    .reverse()
    .filter(({ navigation, text }) => !navigation && text.length <= HEADING_LENGTH)
  const [nearest] = near
  return (
    near.find(({ bold }) => bold) ??
    (nearest && nearest === passages[start - 1] && !nearest.linked ? nearest : undefined)
  )
}
