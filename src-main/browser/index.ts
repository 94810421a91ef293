/** The browser process of the command: it loads pages for the engine, or shows one for a person to log in to. */
import { join } from 'node:path'
import { app, BrowserWindow } from 'electron'
import { addressGuard } from '../../src-node/loaders/addresses'
import { BROWSER_FLAGS, type BrowserRequest } from '../../src-node/loaders/browser-protocol'
import { loadPage } from './load-page'
import { SourceSession } from './source-session'

async function logIn(url: string): Promise<void> {
  const source = new SourceSession()
  const window = new BrowserWindow({
    width: 1440,
    height: 900,
    autoHideMenuBar: true,
    webPreferences: source.preferences(true),
  })
  source.adopt(window.webContents, await addressGuard(url).isOpen)
  window.on('closed', () => void source.keepCookies().finally(() => app.quit()))
  await window.loadURL(url).catch(() => undefined)
}

function serve(): void {
  const source = new SourceSession()
  process.on(
    'message',
    (request: BrowserRequest) => void loadPage(request, source).then((answer) => process.send?.(answer)),
  )
  process.on('disconnect', () => void source.session.cookies.flushStore().finally(() => app.quit()))
  process.send?.({})
}

const login = process.argv
  .find((argument) => argument.startsWith(BROWSER_FLAGS.login))
  ?.slice(BROWSER_FLAGS.login.length)
app.setPath('userData', process.env.TABLEWRIGHT_PROFILE ?? join(app.getPath('appData'), 'tablewright', 'browser'))
// With no listener, Electron would quit between two pages.
app.on('window-all-closed', () => undefined)
void app.whenReady().then(() => (login ? logIn(login) : serve()))
