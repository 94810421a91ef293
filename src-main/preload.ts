/** Hands the window named functions, never the IPC object itself. */
import { contextBridge, ipcRenderer } from 'electron'
import { COMMAND_CHANNEL, type Bridge, type MenuCommand } from './contract'

const bridge: Bridge = {
  start: () => ipcRenderer.invoke('start'),
  openPages: () => ipcRenderer.invoke('openPages'),
  openSample: () => ipcRenderer.invoke('openSample'),
  openOntology: () => ipcRenderer.invoke('openOntology'),
  checkOntology: (ontology) => ipcRenderer.invoke('checkOntology', ontology),
  report: (request) => ipcRenderer.invoke('report', request),
  exportCsv: (request) => ipcRenderer.invoke('exportCsv', request),
  onCommand: (listener) => void ipcRenderer.on(COMMAND_CHANNEL, (_, command: MenuCommand) => listener(command)),
}

contextBridge.exposeInMainWorld('tablewright', bridge)
