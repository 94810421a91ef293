/** The loader for web addresses. Every hop, redirects included, is checked against the rules on where it may go. */
import { STATUS_CODES } from 'node:http'
import { InputError } from '../../src-core/common/errors'
import { acts } from '../../src-core/site/links'
import type { LoadedPage, PageRequest } from '../../src-core/site/loader'
import { isWebAddress } from '../sources/sources'
import { siteOf } from '../../src-core/page/sites'
import { addressGuard, PRIVATE_REFUSAL, type addressesOf } from './addresses'
import { Browser } from './browser'
import type { Browse } from './browser-protocol'
import { charsetIn } from './content-coding'
import { HttpClient, type Exchange } from './http-client'
import { inTurn, type Answer } from './pacing'
import { robotsCheck } from './robots'
import type { LoadSettings, OpenLoader } from './settings'

const MAX_REDIRECTS = 10
const REDIRECTS = new Set([301, 302, 303, 307, 308])

function refuseFailure(status: number): void {
  if (status < 400) return
  const advice =
    status === 401 || status === 403 ? '. If it needs a login, use "tablewright login" and then --browser' : ''
  throw new InputError(`the server answered ${`${status} ${STATUS_CODES[status] ?? ''}`.trim()}${advice}`)
}

export function webLoader(
  address: string,
  settings: LoadSettings,
  signal: AbortSignal,
  { resolve, browse }: { resolve?: typeof addressesOf; browse?: Browse } = {},
): OpenLoader {
  if (!URL.canParse(address)) throw new InputError('it is not a valid address')
  const { href: start, username } = Object.assign(new URL(address), { hash: '' })
  if (username) throw new InputError('an address cannot carry a password. Use "tablewright login" and then --browser')
  const guard = addressGuard(start, resolve)
  const client = new HttpClient(settings, signal, guard.isOpen)
  const sites = new Set([siteOf(start)])
  const mayFollow = (url: string): boolean => isWebAddress(url) && (settings.anySite || sites.has(siteOf(url)))
  let browser: Browser | undefined

  /** `admit` refuses a hop, or gives the delay before it. */
  async function fetchFollowing(
    request: PageRequest,
    admit: (url: string) => Promise<number>,
  ): Promise<Exchange & { url: string }> {
    let { url, body } = request
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      if (!(await guard.allows(url)))
        throw new InputError(isWebAddress(url) ? PRIVATE_REFUSAL : 'a web page may lead only to other web pages')
      const answer = await client.exchange({ ...request, url, body }, await admit(url))
      if (!REDIRECTS.has(answer.status) || answer.location === null) return { ...answer, url }
      if (!URL.canParse(answer.location, url)) throw new InputError('it redirects to an address that is not valid')
      url = Object.assign(new URL(answer.location, url), { hash: '' }).href
      if (answer.status < 307) body = undefined
    }
    throw new InputError(`it redirects more than ${MAX_REDIRECTS} times`)
  }

  const robots = robotsCheck((url) => fetchFollowing({ url }, async () => 0))

  async function inBrowser(request: PageRequest): Promise<LoadedPage & Answer> {
    const answer = await (browse ?? (browser ??= new Browser(signal)).browse)({
      ...request,
      privateIsOpen: await guard.isOpen,
      timeoutSeconds: settings.timeout,
      delaySeconds: settings.delay,
      maxPresses: settings.maxPages,
    })
    if ('failure' in answer) throw new InputError(answer.failure)
    return answer
  }

  async function load(request: PageRequest): Promise<LoadedPage> {
    const isUsers = request.from === undefined
    const admit = async (url: string): Promise<number> => {
      if (!isUsers && (!mayFollow(url) || acts(url)))
        throw new InputError('it redirects to another site, or to an action')
      return Math.max(settings.delay, await robots(url))
    }
    let page: LoadedPage & { status: number }
    if (settings.browser && !request.picture) {
      const delay = await admit(request.url)
      page = await inTurn(request, delay, signal, () => inBrowser(request))
      await admit(page.url)
    } else {
      const { url, status, type, content, refresh } = await fetchFollowing(request, admit)
      if (status >= 300 && status < 400)
        throw new InputError(`the server answered ${status}, and named no address to go to`)
      page = { url, status, content, refresh, charset: charsetIn(type) }
    }
    refuseFailure(page.status)
    // Where the user's own address leads is the site.
    if (isUsers) sites.add(siteOf(page.url))
    return page
  }

  function close(): void {
    client.close()
    browser?.close()
  }

  return { start, mayFollow, load, close }
}
