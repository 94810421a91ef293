/** Loads one page, lets its scripts finish, and presses or scrolls until it has no more to show. */
import { setTimeout as sleep } from 'node:timers/promises'
import { acts } from '../../src-core/site/links'
import type { BrowserAnswer, BrowserRequest } from '../../src-node/loaders/browser-protocol'
import { ADVANCE, FINGERPRINT, SNAPSHOT } from './page-scripts'
import { sourceWindow, type SourceSession } from './source-session'

const WORLD = 1000
const POLL_MS = 100
const QUIET_POLLS = 4
/** A page that never rests, as one with a clock, is read after this many polls. */
const MAX_POLLS = 50

export async function loadPage(request: BrowserRequest, source: SourceSession): Promise<BrowserAnswer> {
  source.privateIsOpen = request.privateIsOpen
  source.pending.clear()
  const window = sourceWindow(source, false)
  const { webContents } = window
  const inTime = <Result>(work: Promise<Result>): Promise<Result> => {
    const late = sleep(request.timeoutSeconds * 1000, undefined, { ref: false }).then(() =>
      Promise.reject(new Error(`there was no answer in ${request.timeoutSeconds} s`)),
    )
    return Promise.race([work, late])
  }
  const run = (code: string): Promise<string> => inTime(webContents.executeJavaScriptInIsolatedWorld(WORLD, [{ code }]))

  /** The page's fingerprint, once it has stopped changing. */
  async function settled(): Promise<string> {
    let [last, quiet] = ['', 0]
    for (let poll = 0; poll < MAX_POLLS && quiet < QUIET_POLLS; poll++) {
      await sleep(POLL_MS)
      const now = await run(FINGERPRINT)
      quiet = now === last && source.pending.size === 0 ? quiet + 1 : 0
      last = now
    }
    return last
  }

  try {
    let status = 200
    webContents.on('did-navigate', (_event, _url, code) => (status = code))
    const post = request.body !== undefined && {
      postData: [{ type: 'rawData' as const, bytes: Buffer.from(request.body) }],
      extraHeaders: 'Content-Type: application/x-www-form-urlencoded',
    }
    await inTime(webContents.loadURL(request.url, { ...post }))
    const states = new Set([await settled()])
    const [url, firstStatus] = [webContents.getURL(), status]
    webContents.on('will-navigate', (event) => {
      if (new URL(event.url).origin !== new URL(url).origin || acts(event.url)) event.preventDefault()
    })

    const snapshots = [await run(SNAPSHOT)]
    const warnings: string[] = []
    while (!request.asItIs && status < 400) {
      const step = await run(ADVANCE)
      const state = await settled()
      const grew = parseInt(state) > Math.max(...[...states].map((earlier) => parseInt(earlier)))
      if (states.has(state) || (step !== 'next' && !grew)) break
      // "More" and scrolling add to the page; "Next" replaces it.
      snapshots[step === 'next' ? snapshots.length : snapshots.length - 1] = await run(SNAPSHOT)
      if (states.add(state).size >= request.maxPresses)
        warnings.push(
          `The records may be incomplete: the limit of ${request.maxPresses} pages is reached (--max-pages).`,
        )
      if (warnings.length > 0) break
      await sleep(request.delaySeconds * 1000)
    }
    return {
      url,
      status: firstStatus,
      retryAfter: source.retryAfter,
      content: snapshots[0]!,
      later: snapshots.slice(1),
      warnings,
    }
  } catch (error) {
    return { failure: (error as Error).message.replace(/^(ERR_\w+).*/s, 'the browser could not load it ($1)') }
  } finally {
    window.destroy()
  }
}
