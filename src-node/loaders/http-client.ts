/** One HTTP exchange as RFC 9110 has it: paced, retried within bounds, and limited in time and size. */
import { lookup } from 'node:dns'
import type { LookupFunction } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { CookieJar } from 'tough-cookie'
import { EnvHttpProxyAgent, fetch, type Response } from 'undici'
import { InputError } from '../../src-core/errors'
import { refuseOversized } from '../../src-core/limits'
import { isPrivateAddress, PRIVATE_REFUSAL } from './addresses'
import { readCached, writeCached } from './page-cache'
import type { LoadSettings } from './settings'

export const PRODUCT_TOKEN = 'Tablewright'

export interface Exchange {
  status: number
  location: string | null
  type: string
  content: Uint8Array
}

const RETRIED = new Set([408, 429, 500, 502, 503, 504])
const ATTEMPTS = 3
const FIRST_PAUSE_MS = 500
const LONGEST_PAUSE_MS = 120_000
const CAUSES: Readonly<Record<string, string>> = {
  ENOTFOUND: 'there is no host of that name',
  EAI_AGAIN: 'the host name could not be looked up',
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was broken',
  UND_ERR_SOCKET: 'the connection was broken',
}

/** When each host may next be asked, shared by all sources of a run. */
const nextTurn = new Map<string, number>()

export async function awaitTurn(url: string, seconds: number, signal: AbortSignal): Promise<void> {
  const { host } = new URL(url)
  const wait = (nextTurn.get(host) ?? 0) - Date.now()
  if (wait > 0) await sleep(wait, undefined, { signal })
  nextTurn.set(host, Date.now() + seconds * 1000)
}

/** `Retry-After` is a number of seconds, or a date. */
function pauseAsked({ headers }: Response): number {
  const asked = headers.get('retry-after') ?? ''
  return (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now()) || 0
}

/** The limit holds for the bytes after decompression. */
async function bodyOf({ body }: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    refuseOversized((size += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

export class HttpClient {
  private readonly cookies = new CookieJar(undefined, { allowSpecialUseDomain: true })
  private readonly dispatcher: EnvHttpProxyAgent

  /** A name is checked again as the connection is made, since its answer may have changed. */
  constructor(
    private readonly settings: LoadSettings,
    private readonly signal: AbortSignal,
    privateIsOpen: Promise<boolean>,
  ) {
    const guarded: LookupFunction = (host, options, done) =>
      lookup(host, options, (error, found, family) => {
        const isPrivate =
          !error && [found].flat().some((one) => isPrivateAddress(typeof one === 'string' ? one : one.address))
        void privateIsOpen.then((open) =>
          done(isPrivate && !open ? new InputError(PRIVATE_REFUSAL) : error, found, family),
        )
      })
    this.dispatcher = new EnvHttpProxyAgent({ connect: { lookup: guarded } })
  }

  close(): void {
    void this.dispatcher.destroy()
  }

  /** A POST is never repeated. */
  async exchange(url: string, body: string | undefined, delay: number): Promise<Exchange> {
    for (let attempt = 1; ; attempt++) {
      await awaitTurn(url, delay, this.signal)
      const isLast = attempt === ATTEMPTS || body !== undefined
      const answer = await this.once(url, body).catch((error: Error) => this.explain(error, isLast))
      const pause = Math.max(FIRST_PAUSE_MS * 2 ** (attempt - 1), answer?.pause ?? 0)
      if (answer && (isLast || !RETRIED.has(answer.status) || pause > LONGEST_PAUSE_MS)) return answer
      await sleep(pause, undefined, { signal: this.signal })
    }
  }

  /** Throws, unless the failure is worth another try. */
  private explain(error: Error, isLast: boolean): undefined {
    const cause = (error.cause ?? error) as NodeJS.ErrnoException
    if (this.signal.aborted || cause instanceof InputError) throw cause
    const timedOut = error.name === 'TimeoutError'
    if (!isLast && (timedOut || CAUSES[cause.code ?? '']?.includes('broken'))) return undefined
    throw new InputError(
      timedOut ? `there was no answer in ${this.settings.timeout} s` : (CAUSES[cause.code ?? ''] ?? cause.message),
    )
  }

  private async once(url: string, body: string | undefined): Promise<Exchange & { pause: number }> {
    const { cache, timeout } = this.settings
    const cached = cache !== undefined && body === undefined ? readCached(cache, url) : undefined
    const cookie = await this.cookies.getCookieString(url)
    const headers = {
      'user-agent': PRODUCT_TOKEN,
      accept: 'text/html,*/*;q=0.5',
      ...(cookie && { cookie }),
      ...(body !== undefined && { 'content-type': 'application/x-www-form-urlencoded' }),
      ...cached?.conditions,
    }
    const signal = AbortSignal.any([this.signal, AbortSignal.timeout(timeout * 1000)])
    const response = await fetch(url, {
      method: body === undefined ? 'GET' : 'POST',
      body,
      headers,
      signal,
      redirect: 'manual',
      dispatcher: this.dispatcher,
    })
    for (const one of response.headers.getSetCookie()) await this.cookies.setCookie(one, url, { ignoreError: true })
    const { status } = response
    const content = await bodyOf(response)
    if (status === 304 && cached) return { ...cached, status: 200, location: null, pause: 0 }
    if (status === 200 && cache !== undefined && body === undefined) writeCached(cache, url, response.headers, content)
    return {
      status,
      content,
      location: response.headers.get('location'),
      type: response.headers.get('content-type') ?? '',
      pause: pauseAsked(response),
    }
  }
}
