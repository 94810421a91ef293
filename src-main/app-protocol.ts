/** Serves the window's own files from app://, under a content security policy. */
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { protocol } from 'electron'
import { SAVED_SCHEME } from './browser/source-session'

export const APP_URL = 'app://tablewright/index.html'

const FOLDER = join(import.meta.dirname, '..', 'renderer')
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'"
const OWN_FILE = /^\/(assets\/)?\w[\w.-]*$/
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.ttf': 'font/ttf',
}

/** Must be called before the app is ready. */
export function registerSchemes(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
    { scheme: SAVED_SCHEME, privileges: { standard: true } },
  ])
}

export function serveApp(): void {
  protocol.handle('app', async ({ url }) => {
    const { pathname } = new URL(url)
    const body = OWN_FILE.test(pathname) ? await readFile(join(FOLDER, pathname)).catch(() => undefined) : undefined
    const headers = {
      'content-type': TYPES[extname(pathname)] ?? 'application/octet-stream',
      'content-security-policy': POLICY,
    }
    return new Response(body, { status: body ? 200 : 404, headers })
  })
}
