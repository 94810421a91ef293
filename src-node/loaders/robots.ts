/** robots.txt (RFC 9309): one file for each origin, which the sources of a run share. */
import robotsParser from 'robots-parser'
import { memoize } from '../../src-core/collections'
import { InputError } from '../../src-core/errors'
import { PRODUCT_TOKEN, type Exchange } from './http-client'

/** Resolves to the page's `Crawl-delay` in seconds, and rejects if the page may not be fetched. */
export type RobotsCheck = (url: string) => Promise<number>

const KEPT_MS = 600_000
const known = new Map<string, { rules: ReturnType<typeof robotsParser>; until: number }>()

export function robotsCheck(get: (url: string) => Promise<Exchange>): RobotsCheck {
  const rulesAt = memoize(async (origin: string) => {
    const kept = known.get(origin)
    if (kept && kept.until > Date.now()) return kept.rules
    const url = `${origin}/robots.txt`
    const { status, content } = await get(url)
    if (status >= 500)
      throw new InputError(`the site's robots.txt answered ${status}, so nothing may be fetched from it`)
    const rules = robotsParser(url, status < 300 ? new TextDecoder().decode(content) : '')
    known.set(origin, { rules, until: Date.now() + KEPT_MS })
    return rules
  })
  return async (url) => {
    const rules = await rulesAt(new URL(url).origin)
    if (rules.isDisallowed(url, PRODUCT_TOKEN)) throw new InputError("the site's robots.txt does not allow it")
    return rules.getCrawlDelay(PRODUCT_TOKEN) ?? 0
  }
}
