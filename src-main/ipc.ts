/** The one gate for calls from the window: it checks the sender and the payload, and turns failures into messages. */
import { ipcMain, type BrowserWindow } from 'electron'
import * as z from 'zod/mini'
import { messageOf } from '../src-node/engine'
import { APP_URL } from './app-protocol'
import type { Calls, Outcome } from './contract'

export type Handlers = {
  [Name in keyof Calls]: (
    ...args: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>
}

const id = z.int()
const nothing = z.tuple([])
const request = z.tuple([
  z.strictObject({ source: id, ontology: id, includeHidden: z.boolean(), table: z.union([z.int(), z.undefined()]) }),
])

const PAYLOADS: { [Name in keyof Calls]: z.ZodMiniType<Parameters<Calls[Name]>> } = {
  start: nothing,
  openPages: nothing,
  openSample: nothing,
  openOntology: nothing,
  checkOntology: z.tuple([id]),
  report: request,
  exportCsv: request,
}

export function serveCalls(window: BrowserWindow, handlers: Handlers): void {
  for (const name of Object.keys(PAYLOADS) as (keyof Calls)[]) {
    ipcMain.handle(name, async ({ senderFrame }, ...payload: unknown[]): Promise<Outcome<unknown>> => {
      const trusted = senderFrame === window.webContents.mainFrame && senderFrame.url === APP_URL
      const { data } = PAYLOADS[name].safeParse(payload)
      if (!trusted || !data) return { ok: false, message: `the call “${name}” was refused` }
      try {
        return { ok: true, value: await (handlers[name] as (...args: unknown[]) => unknown)(...data) }
      } catch (error) {
        return { ok: false, message: messageOf(error) }
      }
    })
  }
}
