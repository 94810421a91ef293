/** Records that a page shows beside its own: "Similar items", "Recently viewed". */
import { isAsideHeading } from '../locale/furniture'
import { headingAbove, type Outline } from '../page/passages'
import { saysNothingFound } from './no-records'
import type { Reading } from './source-relation'

const NOTICE_REACH = 12

/** Also what a search that found nothing shows instead. */
export function isAside({ extents, caption }: Reading, outline: Outline): boolean {
  const { start } = extents[0]!
  const heading = headingAbove(outline, start)
  const isInstead = saysNothingFound(outline.passages.slice(Math.max(0, start - NOTICE_REACH), start))
  return isInstead || [...caption, ...(heading ? [heading] : [])].some(({ text }) => isAsideHeading(text))
}
