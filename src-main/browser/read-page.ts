/** Reads a page that a browser has loaded: lets its scripts finish, and presses or scrolls until it has no more to show. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { WebContents } from 'electron'
import { acts } from '../../src-core/site/links'
import type { BrowserRequest } from '../../src-node/loaders/browser-protocol'
import { ADVANCE, FINGERPRINT, SNAPSHOT } from './page-scripts'
import type { Tab } from './source-session'

const WORLD = 1000
const POLL_MS = 100
const QUIET_POLLS = 4
/** A page that never rests, as one with a clock, is read after this many polls. */
const MAX_POLLS = 50

export type Pressing = Pick<BrowserRequest, 'timeoutSeconds' | 'delaySeconds' | 'maxPresses'> & {
  /** Whether to press again. */
  goesOn(): boolean
}

/** In a world of its own, which the page's scripts cannot reach. */
export const runInPage = <Result>(contents: WebContents, code: string): Promise<Result> =>
  contents.executeJavaScriptInIsolatedWorld(WORLD, [{ code }])

export function inTime<Result>(work: Promise<Result>, seconds: number): Promise<Result> {
  const late = sleep(seconds * 1000, undefined, { ref: false }).then(() =>
    Promise.reject(new Error(`there was no answer in ${seconds} s`)),
  )
  return Promise.race([work, late])
}

export async function readLoadedPage(
  contents: WebContents,
  tab: Tab,
  { timeoutSeconds, delaySeconds, maxPresses, goesOn }: Pressing,
): Promise<{ url: string; content: string; later: string[]; warnings: string[] }> {
  const run = (code: string): Promise<string> => inTime(runInPage(contents, code), timeoutSeconds)

  /** The page's fingerprint, once it has stopped changing. */
  async function settled(): Promise<string> {
    let [last, quiet] = ['', 0]
    for (let poll = 0; poll < MAX_POLLS && quiet < QUIET_POLLS; poll++) {
      await sleep(POLL_MS)
      const now = await run(FINGERPRINT)
      quiet = now === last && tab.pending.size === 0 ? quiet + 1 : 0
      last = now
    }
    return last
  }

  const states = new Set([await settled()])
  const url = contents.getURL()
  const stay = (event: { url: string; preventDefault(): void }): void => {
    if (new URL(event.url).origin !== new URL(url).origin || acts(event.url)) event.preventDefault()
  }
  const snapshots = [await run(SNAPSHOT)]
  const warnings: string[] = []
  contents.on('will-navigate', stay)
  try {
    while (goesOn()) {
      const step = await run(ADVANCE)
      const state = await settled()
      const grew = parseInt(state) > Math.max(...[...states].map((earlier) => parseInt(earlier)))
      if (states.has(state) || (step !== 'next' && !grew)) break
      // "More" and scrolling add to the page; "Next" replaces it.
      snapshots[step === 'next' ? snapshots.length : snapshots.length - 1] = await run(SNAPSHOT)
      if (states.add(state).size >= maxPresses) {
        warnings.push(`The records may be incomplete: the limit of ${maxPresses} pages is reached (--max-pages).`)
        break
      }
      await sleep(delaySeconds * 1000)
    }
  } finally {
    contents.off('will-navigate', stay)
  }
  return { url, content: snapshots[0]!, later: snapshots.slice(1), warnings }
}
