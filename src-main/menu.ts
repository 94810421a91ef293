/** The native menu. Its commands are carried out by the window, as its own buttons' are. */
import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron'
import { COMMAND_CHANNEL, type MenuCommand } from './contract'

export function installMenu(window: BrowserWindow): void {
  const item = (id: MenuCommand, label: string, accelerator: string): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator,
    click: () => window.webContents.send(COMMAND_CHANNEL, id),
  })
  const template: MenuItemConstructorOptions[] = [
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' as const }] : []),
    {
      label: '&File',
      submenu: [
        item('openPages', 'Open Page…', 'CmdOrCtrl+O'),
        item('openOntology', 'Open Ontology…', 'CmdOrCtrl+Shift+O'),
        item('reload', 'Read Again', 'CmdOrCtrl+R'),
        { type: 'separator' },
        item('exportCsv', 'Export CSV…', 'CmdOrCtrl+E'),
        { type: 'separator' },
        { role: 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [{ role: 'resetZoom' }, { role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'togglefullscreen' }],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
