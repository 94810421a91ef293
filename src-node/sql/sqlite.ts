/**
 * SQLite, as WebAssembly and in memory: it loads alike in Node and Electron, can open no file of the machine, and
 * stops with its worker. A database reaches the disk as one file, written whole.
 */
import type { Database, Sqlite3Static } from '@sqlite.org/sqlite-wasm'
import { lazy } from '../../src-core/collections'

export type { Database }

export const sqlite = lazy(async (): Promise<Sqlite3Static> => {
  // The library would print each failed statement, which its caller is told of anyway.
  Object.assign(globalThis, { sqlite3ApiConfig: { warn: () => undefined } })
  return (await import('@sqlite.org/sqlite-wasm')).default()
})

export async function openDatabase(bytes?: Uint8Array): Promise<Database> {
  const { oo1, capi, wasm } = await sqlite()
  const database = new oo1.DB(':memory:')
  if (bytes?.length) {
    const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE
    const copy = wasm.allocFromTypedArray(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length))
    database.checkRc(capi.sqlite3_deserialize(database, 'main', copy, bytes.length, bytes.length, flags))
  }
  return database
}

export const bytesOf = async (database: Database): Promise<Uint8Array> =>
  (await sqlite()).capi.sqlite3_js_db_export(database)

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""').replaceAll('\0', '')}"`

/** SQLite's own words for a failure. Undefined if the error is not SQLite's. */
export const sqliteMessage = (error: unknown): string | undefined =>
  (error as Error).name === 'SQLite3Error'
    ? (error as Error).message.replace(/^SQLITE_\w+: sqlite3 result code \d+: /, '')
    : undefined

/** Runs one statement for each row of values. */
export function runForEach(database: Database, sql: string, rows: Iterable<readonly (string | number | null)[]>): void {
  const statement = database.prepare(sql)
  try {
    for (const row of rows) statement.bind(row).stepReset()
  } finally {
    statement.finalize()
  }
}
