/** What passes between the engine and the browser process that loads pages for it. */
import type { PageRequest } from '../../src-core/site/loader'

export interface BrowserRequest extends PageRequest {
  /** Whether private addresses may be asked for. */
  privateIsOpen: boolean
  timeoutSeconds: number
  delaySeconds: number
  maxPresses: number
}

export type BrowserAnswer =
  | { failure: string }
  | { url: string; status: number; retryAfter: string | null; content: string; later: string[]; warnings: string[] }

export type Browse = (request: BrowserRequest) => Promise<BrowserAnswer>

export const BROWSER_FLAGS = { serve: '--serve-pages', login: '--log-in=' } as const
