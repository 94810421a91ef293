/** The workbench's window, shut off from Node, from navigation and from new windows. */
import { join } from 'node:path'
import { BrowserWindow, nativeTheme } from 'electron'

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Tablewright',
    width: 1440,
    height: 900,
    minWidth: 900,
    minHeight: 560,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181d' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      webSecurity: true,
      // The spell checker would download its dictionaries.
      spellcheck: false,
    },
  })
  const { webContents } = window
  webContents.session.setSpellCheckerLanguages([])
  webContents.session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => event.preventDefault())
  return window
}
