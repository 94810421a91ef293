/** Target tables as typed tables of SQLite, with their keys. */
import { distinctNames } from '../../src-core/collections'
import type { TargetTable } from '../../src-core/export/target-tables'
import { bytesOf, openDatabase, quoteName, runForEach, type Database } from './sqlite'

/** A column of numbers in their raw form is text, so that SQLite does not read them in its own way. */
function typeOf({ rows, numbers = [] }: TargetTable, x: number): string {
  const kinds = new Set(rows.map((row, y) => (y > 0 && row[x] !== null ? typeof row[x] : undefined)))
  if (kinds.has('string')) return kinds.has('number') ? '' : 'TEXT COLLATE NOCASE'
  return kinds.has('number') || numbers.includes(String(rows[0]![x])) ? 'NUMERIC' : 'TEXT COLLATE NOCASE'
}

export function addTable(database: Database, table: TargetTable): void {
  const [header = [], ...rows] = table.rows
  const [name, columns] = [quoteName(table.name), distinctNames(header.map(String)).map(quoteName)]
  const [id] = columns
  const key = { own: 'INTEGER PRIMARY KEY', foreign: `INTEGER NOT NULL REFERENCES ${id} (${id})` }
  const definitions = columns.map((column, x) => `${column} ${x === 0 && table.id ? key[table.id] : typeOf(table, x)}`)
  database.exec(`CREATE TABLE ${name} (${definitions.join(', ')})`)
  database.transaction(() =>
    runForEach(database, `INSERT INTO ${name} VALUES (${columns.map(() => '?').join()})`, rows),
  )
  if (table.id === 'foreign') database.exec(`CREATE INDEX ${quoteName(`${table.name} by id`)} ON ${name} (${id})`)
}

export async function sqliteOf(tables: readonly TargetTable[]): Promise<Uint8Array> {
  const database = await openDatabase()
  try {
    for (const table of tables) addTable(database, table)
    return await bytesOf(database)
  } finally {
    database.close()
  }
}
