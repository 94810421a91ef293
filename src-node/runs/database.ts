/** The project's database of runs: its tables, and its file, which is only ever replaced whole. docs/runs.md describes it. */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../src-core/errors'
import { withPlainErrors } from '../files'
import { PLACES } from '../project/format'
import { bytesOf, openDatabase, runForEach, sqliteMessage, type Database } from '../sql/sqlite'
import { writeFiles } from '../write-files'

const RUNS_FORMAT = 1

const TABLES = `
CREATE TABLE runs (run INTEGER PRIMARY KEY, started TEXT NOT NULL, finished TEXT NOT NULL);
CREATE TABLE readings (
  run INTEGER NOT NULL REFERENCES runs, collection TEXT NOT NULL, source TEXT NOT NULL, address TEXT NOT NULL,
  status TEXT NOT NULL, records INTEGER NOT NULL, added INTEGER NOT NULL, changed INTEGER NOT NULL, removed INTEGER NOT NULL,
  reasons TEXT NOT NULL, warnings TEXT NOT NULL, identity TEXT, edition TEXT, baseline TEXT,
  PRIMARY KEY (collection, source, run));
CREATE TABLE records (
  record INTEGER PRIMARY KEY, collection TEXT NOT NULL, source TEXT NOT NULL, address TEXT NOT NULL, title TEXT NOT NULL,
  present INTEGER NOT NULL, seen INTEGER NOT NULL REFERENCES runs, fields TEXT NOT NULL, keys TEXT NOT NULL);
CREATE INDEX records_of_source ON records (collection, source);
CREATE TABLE changes (
  run INTEGER NOT NULL REFERENCES runs, record INTEGER NOT NULL REFERENCES records, kind TEXT NOT NULL,
  attribute TEXT, old TEXT, new TEXT);
CREATE INDEX changes_of_run ON changes (run);
CREATE INDEX changes_of_record ON changes (record);
CREATE TABLE duplicates (record INTEGER NOT NULL REFERENCES records, other INTEGER NOT NULL REFERENCES records, reason TEXT NOT NULL);
PRAGMA user_version = ${RUNS_FORMAT};`

export const runsFile = (project: string): string => join(project, PLACES.runs)

/** A project that has never run has an empty one. The caller closes it. */
export async function openRuns(project: string): Promise<Database> {
  const path = runsFile(project)
  const bytes = existsSync(path) ? withPlainErrors(() => readFileSync(path), `${path}: `) : undefined
  const database = await openDatabase(bytes)
  const damaged = (cause: unknown): InputError =>
    new InputError(
      `${path} is damaged (${String(cause)}). It is left as it is. Restore it, or move it away to begin a new history`,
    )
  try {
    if (!bytes) return database.exec(TABLES)
    const format = Number(database.selectValue('PRAGMA user_version'))
    if (format > RUNS_FORMAT)
      throw new InputError(
        `${path} is from a newer Tablewright: it has format ${format}. Nothing was changed. Update Tablewright to open it`,
      )
    const verdict = format === 0 ? 'it holds no runs' : database.selectValue('PRAGMA quick_check(1)')
    if (verdict !== 'ok') throw damaged(verdict)
    return database
  } catch (error) {
    database.close()
    throw sqliteMessage(error) === undefined ? error : damaged(sqliteMessage(error))
  }
}

export async function saveRuns(project: string, database: Database): Promise<void> {
  writeFiles([{ path: runsFile(project), text: await bytesOf(database) }])
}

export const selectRows = <Row>(database: Database, sql: string, ...values: (string | number)[]): Row[] =>
  database.selectObjects(sql, values.length > 0 ? values : undefined) as Row[]

export function insert(database: Database, table: string, row: Record<string, string | number | null>): void {
  const names = Object.keys(row)
  runForEach(database, `INSERT INTO ${table} (${names.join()}) VALUES (${names.map(() => '?').join()})`, [
    Object.values(row),
  ])
}

export const parsed = <Value>(json: string): Value => JSON.parse(json) as Value

export const lastRun = (database: Database): number => Number(database.selectValue('SELECT max(run) FROM runs') ?? 0)
