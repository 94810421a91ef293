/** The native menu. Its commands are carried out by the window, as its own buttons' are. */
import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { commandList, type CommandId, type MenuName } from './commands'
import type { AppView } from './contract'

export function installMenu(
  recent: AppView['recent'],
  run: (id: CommandId) => void,
  open: (folder: string) => void,
): void {
  const itemsOf = (name: MenuName): Item[] =>
    commandList
      .filter(({ menu }) => menu === name)
      .flatMap(({ id, label, keys, apart }): Item[] => [
        ...(apart ? [{ type: 'separator' as const }] : []),
        { id, label, accelerator: keys, click: () => run(id) },
      ])
  const roles = (...names: Item['role'][]): Item[] => [{ type: 'separator' }, ...names.map((role) => ({ role }))]
  const recentItem: Item = {
    label: 'Open Recent',
    enabled: recent.length > 0,
    submenu: recent.map(({ name, folder }) => ({
      label: name.replaceAll('&', '&&'),
      toolTip: folder,
      click: () => open(folder),
    })),
  }
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(process.platform === 'darwin' ? [{ role: 'appMenu' as const }] : []),
      { label: '&File', submenu: [...itemsOf('File').toSpliced(2, 0, recentItem), ...roles('quit')] },
      { label: '&Edit', submenu: itemsOf('Edit').toSpliced(2, 0, ...roles('cut', 'copy', 'paste', 'selectAll')) },
      { label: '&Source', submenu: itemsOf('Source') },
      { label: '&Review', submenu: itemsOf('Review') },
      { label: '&Ontology', submenu: itemsOf('Ontology') },
      { label: '&Wrapper', submenu: itemsOf('Wrapper') },
      { label: '&Data', submenu: itemsOf('Data') },
      { label: '&View', submenu: [...itemsOf('View'), ...roles('resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen')] },
    ]),
  )
}
