/** What a JSON response says beside its records of those that it does not have. */
import { embeddedIn } from '../../embedded/embedded'
import { FURNITURE } from '../../locale/furniture'
import { wordsIn } from '../../page/markup-words'
import type { Page } from '../../page/page'

const envelopeOf = (page: Page): [path: string, value: string][] => [...(embeddedIn(page).items[0]?.item() ?? [])]

/** As `next`, `links.next.href` and `meta.next_page_url` do. The `next` of a record leads to another record. */
function namesNextPage(path: string): boolean {
  const words = wordsIn(path)
  return words.includes('next') && words.every((word) => word === 'next' || FURNITURE.envelope.has(word))
}

/** As it is written. A cursor or a page's number alone is no address. */
export const statedNext = (page: Page): string | undefined =>
  envelopeOf(page).find(([path, value]) => namesNextPage(path) && /^(https?:\/\/|[/?])\S+$/.test(value))?.[1]

/** The key of a flag such as `has_more`, or of a cursor, which only the API's own manual could turn into an address. */
export const statedMore = (page: Page): string | undefined =>
  envelopeOf(page).find(([path, value]) => {
    const words = wordsIn(path)
    const isEnvelope = words.every((word) => FURNITURE.more.has(word) || FURNITURE.envelope.has(word))
    return isEnvelope && words.some((word) => FURNITURE.more.has(word)) && !/^(false|0)$/.test(value)
  })?.[0]
