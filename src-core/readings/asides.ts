/** Records that a page shows beside its own: "Similar items", "Recently viewed". */
import { memoizeLately } from '../common/collections'
import { isAsideHeading } from '../locale/furniture'
import { says, wordPattern, wordsFor } from '../locale/words'
import { headingAbove, type Outline } from '../page/passages'
import type { Reading } from './source-relation'

const [saysNone, saysNoFault, apology] = [
  says('nothing found'),
  says('nothing amiss'),
  wordPattern(() => `^\\W*${wordsFor('apology')}\\W+`),
]
const NOTICE_REACH = 12

const isNotice = memoizeLately((text) => saysNone(text.replace(apology(text), '')) && !saysNoFault(text))

export const saysNothingFound = (passages: readonly { text: string }[]): boolean =>
  passages.some(({ text }) => text.length < 200 && isNotice(text))

/** Also what a search that found nothing shows instead. */
export function isAside({ extents, caption }: Reading, outline: Outline): boolean {
  const { start } = extents[0]!
  const heading = headingAbove(outline, start)
  const isInstead = saysNothingFound(outline.passages.slice(Math.max(0, start - NOTICE_REACH), start))
  return isInstead || [...caption, ...(heading ? [heading] : [])].some(({ text }) => isAsideHeading(text))
}
