/** One HTTP exchange as RFC 9110 has it: paced, retried within bounds, and limited in time and size. */
import { lookup } from 'node:dns'
import type { LookupFunction } from 'node:net'
import { CookieJar } from 'tough-cookie'
import { EnvHttpProxyAgent, fetch, type Response } from 'undici'
import { InputError } from '../../src-core/errors'
import { readStream } from '../files'
import { isPrivateAddress, PRIVATE_REFUSAL } from './addresses'
import { inTurn, PassingFailure, type Answer } from './pacing'
import { readCached, writeCached } from './page-cache'
import type { LoadSettings } from './settings'

export const PRODUCT_TOKEN = 'Tablewright'

export interface Exchange extends Answer {
  location: string | null
  type: string
  content: Uint8Array
}

const BROKEN = 'the connection was broken'
const UNANSWERED = 'the connection was not answered'
const LASTING: Readonly<Record<string, string>> = {
  ENOTFOUND: 'there is no host of that name',
  ECONNREFUSED: 'the connection was refused',
}
const PASSING: Readonly<Record<string, string>> = {
  EAI_AGAIN: 'the host name could not be looked up',
  ECONNRESET: BROKEN,
  EPIPE: BROKEN,
  UND_ERR_SOCKET: BROKEN,
  ETIMEDOUT: UNANSWERED,
  UND_ERR_CONNECT_TIMEOUT: UNANSWERED,
}

/** The limit holds for the bytes after decompression. */
const bodyOf = ({ body }: Response): Promise<Uint8Array> => readStream((body ?? []) as AsyncIterable<Uint8Array>)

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
    this.dispatcher = new EnvHttpProxyAgent({ connect: { lookup: guarded }, proxyTunnel: false })
  }

  close(): void {
    void this.dispatcher.destroy()
  }

  exchange(url: string, body: string | undefined, delay: number): Promise<Exchange> {
    return inTurn({ url, body }, delay, this.signal, () =>
      this.once(url, body).catch((error: Error) => this.explain(error)),
    )
  }

  private explain(error: Error): never {
    const cause = (error.cause ?? error) as NodeJS.ErrnoException
    if (this.signal.aborted || cause instanceof InputError) throw cause
    if (error.name === 'TimeoutError') throw new PassingFailure(`there was no answer in ${this.settings.timeout} s`)
    const { code = '', message } = cause
    throw PASSING[code] ? new PassingFailure(PASSING[code]) : new InputError(LASTING[code] ?? message)
  }

  private async once(url: string, body: string | undefined): Promise<Exchange> {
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
    if (status === 304 && cached) return { ...cached, status: 200, location: null, retryAfter: null }
    if (status === 200 && cache !== undefined && body === undefined) writeCached(cache, url, response.headers, content)
    return {
      status,
      content,
      location: response.headers.get('location'),
      type: response.headers.get('content-type') ?? '',
      retryAfter: response.headers.get('retry-after'),
    }
  }
}
