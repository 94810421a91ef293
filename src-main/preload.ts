/** Hands the window named functions, never the IPC object itself. */
import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALL_NAMES_CHANNEL, eventChannel, type Bridge } from './contract'

const names = ipcRenderer.sendSync(CALL_NAMES_CHANNEL) as string[]
const calls = names.map((name) => [name, (...args: unknown[]) => ipcRenderer.invoke(name, ...args)])

const special: Pick<Bridge, 'addDropped' | 'on'> = {
  addDropped: (files) =>
    ipcRenderer.invoke('addDropped', files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  on: (name, listener) => void ipcRenderer.on(eventChannel(name), (_, payload) => listener(payload)),
}

contextBridge.exposeInMainWorld('tablewright', { ...Object.fromEntries(calls), ...special })
