/** All that the window can ask of the main process. The preload, the handlers and the renderer take their types from here. */
import type { OntologyCheck } from '../src-core/ontology/compile'
import type { Report } from '../src-core/report'

/** A file that the user has opened. The window knows it by its id, and can name no other. */
export interface OpenFile {
  id: number
  name: string
  /** The name of the folder that it is in. */
  folder: string
  path: string
}

export interface ExtractionRequest {
  source: number
  ontology: number
  includeHidden: boolean
  table: number | undefined
}

export interface Calls {
  /** The pages named on the command line, and the bundled ontologies. */
  start(): { sources: OpenFile[]; ontologies: OpenFile[] }
  openPages(): OpenFile[]
  openSample(): OpenFile[]
  openOntology(): OpenFile[]
  checkOntology(ontology: number): OntologyCheck
  report(request: ExtractionRequest): Report
  /** The paths written; none if the user cancelled. */
  exportCsv(request: ExtractionRequest): string[]
}

export type Outcome<Value> = { ok: true; value: Value } | { ok: false; message: string }

export type MenuCommand = 'openPages' | 'openOntology' | 'reload' | 'exportCsv'

export const COMMAND_CHANNEL = 'command'

export type Bridge = {
  [Name in keyof Calls]: (...args: Parameters<Calls[Name]>) => Promise<Outcome<ReturnType<Calls[Name]>>>
} & { onCommand(listener: (command: MenuCommand) => void): void }
