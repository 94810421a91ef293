/** What a JSON response says beside its records of those that it does not have. */
import { embeddedIn } from '../../embedded/embedded'
import { FURNITURE } from '../../locale/furniture'
import { wordsIn } from '../../page/markup-words'
import type { Page } from '../../page/page'

const NEXT = new Set(['next'])

/** The properties that are named by one of these words, as `links.next.href` is by "next". That of a record is none. */
const saying = (page: Page, telling: ReadonlySet<string>): [path: string, value: string][] =>
  [...(embeddedIn(page).items[0]?.item() ?? [])].filter(([path]) => {
    const words = wordsIn(path)
    return (
      words.some((word) => telling.has(word)) &&
      words.every((word) => telling.has(word) || FURNITURE.envelope.has(word))
    )
  })

/** As it is written. A cursor or a page's number alone is no address. */
export const statedNext = (page: Page): string | undefined =>
  saying(page, NEXT).find(([, value]) => /^(https?:\/\/|[/?])\S+$/.test(value))?.[1]

/** The key of a flag such as `has_more`, or of a cursor, which only the API's own manual could turn into an address. */
export const statedMore = (page: Page): string | undefined =>
  saying(page, FURNITURE.more).find(([, value]) => !/^(false|0)$/.test(value))?.[0]
