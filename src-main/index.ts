/** The app's main process. Arguments that are not flags are pages to open. */
import { app } from 'electron'
import { Engine } from '../src-node/engine'
import { APP_URL, registerAppScheme, serveApp } from './app-protocol'
import { createHandlers } from './handlers'
import { serveCalls } from './ipc'
import { installMenu } from './menu'
import { createWindow } from './window'

const engine = new Engine()
// Unpackaged, the first such argument is the app's own folder.
const pages = process.argv
  .slice(1)
  .filter((argument) => !argument.startsWith('-'))
  .slice(process.defaultApp ? 1 : 0)

function open(): Promise<void> {
  serveApp()
  const window = createWindow()
  serveCalls(window, createHandlers(window, engine, pages))
  installMenu(window)
  return window.loadURL(APP_URL)
}

registerAppScheme()
app.on('window-all-closed', () => app.quit())
app.on('will-quit', () => engine.stop())
// Electron holds back "ready" until this module has finished, so it cannot be awaited here.
void app.whenReady().then(open)
