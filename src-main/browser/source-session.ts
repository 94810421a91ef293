/** The session and the windows in which source pages are shown. Pages are untrusted, and get nothing of the app's. */
import { BrowserWindow, session, type Session } from 'electron'
import { addressesOf, isPrivateAddress } from '../../src-node/loaders/addresses'

export interface SourceSession {
  session: Session
  /** Whether pages may ask for private addresses. */
  privateIsOpen: boolean
  /** Requests that are under way. */
  pending: Set<number>
  /** The `Retry-After` header of the page that was loaded last. */
  retryAfter: string | null
}

const LOGIN_DAYS = 30

export function openSourceSession(): SourceSession {
  const source: SourceSession = {
    session: session.fromPartition('persist:sources'),
    privateIsOpen: false,
    pending: new Set(),
    retryAfter: null,
  }
  const { webRequest } = source.session
  const isAllowed = async (url: string): Promise<boolean> =>
    /^(data|blob):/.test(url) ||
    (/^(http|ws)s?:/.test(url) && (source.privateIsOpen || !(await addressesOf(url)).some(isPrivateAddress)))
  webRequest.onBeforeRequest(({ id, url, resourceType }, answer) => {
    if (resourceType === 'xhr' || resourceType === 'script') source.pending.add(id)
    void isAllowed(url).then((allowed) => answer({ cancel: !allowed }))
  })
  webRequest.onResponseStarted(({ resourceType, responseHeaders = {} }) => {
    const header = Object.entries(responseHeaders).find(([name]) => name.toLowerCase() === 'retry-after')
    if (resourceType === 'mainFrame') source.retryAfter = header?.[1][0] ?? null
  })
  webRequest.onCompleted(({ id }) => source.pending.delete(id))
  webRequest.onErrorOccurred(({ id }) => source.pending.delete(id))
  source.session.setSpellCheckerLanguages([])
  source.session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  source.session.setPermissionCheckHandler(() => false)
  source.session.on('will-download', (event) => event.preventDefault())
  return source
}

export function sourceWindow({ session }: SourceSession, show: boolean): BrowserWindow {
  const webPreferences = {
    session,
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    spellcheck: false,
    backgroundThrottling: false,
    offscreen: !show,
    disableDialogs: !show,
  }
  const window = new BrowserWindow({ width: 1440, height: 900, show, autoHideMenuBar: true, webPreferences })
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.webContents.on('will-prevent-unload', (event) => event.preventDefault())
  return window
}

/** A login's cookies often end with the browser's process, and each run is a new one, so they are given a date. */
export async function keepCookies({ session: { cookies } }: SourceSession): Promise<void> {
  const expirationDate = Date.now() / 1000 + LOGIN_DAYS * 24 * 3600
  for (const { domain = '', hostOnly, name, value, path, secure, httpOnly, sameSite } of await cookies.get({
    session: true,
  })) {
    const url = `${secure ? 'https' : 'http'}://${domain.replace(/^\./, '')}${path}`
    await cookies
      .set({ url, name, value, path, secure, httpOnly, sameSite, expirationDate, ...(!hostOnly && { domain }) })
      .catch(() => undefined)
  }
  await cookies.flushStore()
}
