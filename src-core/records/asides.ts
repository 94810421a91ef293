/** Records that a page shows beside its own: "Similar items", "Recently viewed". */
import { headingAbove, type Outline } from '../page/passages'
import type { Reading } from '../tables/source-relation'

export const ASIDE_HEADING =
  /^(\w+ ){0,3}(similar|related|recommend\w*|recently viewed|suggest\w*|(may|might) (also )?(like|be interested)|also (viewed|like|available|consider)|more (from|like)|alternatives)\b|^(other|more) \w+( \w+)? (you|from|like|by)\b/i

export function isAside({ kind, extents, caption }: Reading, outline: Outline): boolean {
  const heading = kind === 'page' ? undefined : headingAbove(outline, extents[0]!.start)
  return [...caption, ...(heading ? [heading] : [])].some(({ text }) => ASIDE_HEADING.test(text))
}
