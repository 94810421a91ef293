/** Rows that a pager or a closed tab hides are often data. This gives the page as it would be with all of them shown. */
import { plural } from '../common/wording'
import { CONCEALED, Look, NOT_SHOWN } from './appearance'
import { charactersIn } from './curtain'
import { attribute, closest, isElement, parentElement, roleOf, walk, type Element, type PageNode } from './nodes'
import type { Page } from './page'

export interface Revealed {
  page: Page
  /** The rows that only this version of the page shows. */
  rows: Set<Element>
}

export const isRow = (element: Element): boolean => element.tagName === 'tr' || roleOf(element) === 'row'

/** The rest of a card, under its `<summary>`. */
export const isFolded = (element: Element): boolean =>
  element.parentNode?.nodeName === 'details' && !closest(element, isRow)

/** A card that a pager hides has one like it, shown, at the start or the end of its list. */
function hasShownTwin(element: Element, page: Page): boolean {
  const classOf = (node: Element): string | undefined => attribute(node, 'class')?.split(' ')[0]
  const isTwin = (other: PageNode): boolean =>
    isElement(other) &&
    other.tagName === element.tagName &&
    classOf(other) === classOf(element) &&
    !(page.look(other) & CONCEALED)
  const siblings = element.parentNode!.childNodes
  const isCard =
    /^(div|li|article)$/.test(element.tagName) && element.childNodes.some(isElement) && !closest(element, isRow)
  return isCard && [siblings.slice(0, 8), siblings.slice(-8)].some((some) => some.some(isTwin))
}

/** Hidden columns, and text hidden inside a cell, stay hidden. Undefined if the page hides no row. */
export function revealRows(page: Page): Revealed | undefined {
  if (!page.mayHide) return undefined
  const rows = new Set<Element>()
  const concealing: Element[] = []
  const opened = new Set<Element>()
  walk(page.document, {
    enter(element) {
      const look = page.look(element)
      if (look & Look.unrendered) return false
      if (look & CONCEALED) concealing.push(element)
      if (
        (concealing.length > 0 && isRow(element)) ||
        (look & CONCEALED && (isFolded(element) || hasShownTwin(element, page)))
      ) {
        rows.add(element)
        for (let node: Element | undefined = element; node && !opened.has(node); node = parentElement(node)) {
          opened.add(node)
        }
      }
      return true
    },
    leave(element) {
      if (concealing.at(-1) === element) concealing.pop()
    },
  })
  if (rows.size === 0) return undefined
  const look = (element: Element): number => page.look(element) & (opened.has(element) ? ~CONCEALED : ~0)
  return { page: { ...page, look }, rows }
}

/** Some pages hide their records until a script has run. Undefined unless much of the page's text is hidden. */
export function withNothingHidden(page: Page): Page | undefined {
  if (!page.mayHide) return undefined
  const [shown, all] = [NOT_SHOWN, Look.unrendered].map((unseen) =>
    charactersIn(page.document, (element) => page.look(element) & unseen),
  )
  return all! > 1.15 * shown! ? { ...page, look: (element) => page.look(element) & ~CONCEALED } : undefined
}

export const ALL_HIDDEN = 'The page shows no list until its scripts have run, so one that it hides was read.'

export function hiddenRowsWarning(rows: number): string[] {
  if (rows === 0) return []
  return [
    `The page hides ${plural(rows, 'row')}, as a pager or a closed tab does. To read them, include hidden rows (--include-hidden).`,
  ]
}
