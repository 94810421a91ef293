/** Adds one run to the database: what each source gave, compared with what it had. */
import { count } from '../../src-core/collections'
import { compare, type Baseline, type Comparison, type StoredRecord } from '../../src-core/runs/changes'
import { duplicatesAmong } from '../../src-core/runs/duplicates'
import type { Naming, Observation } from '../../src-core/runs/observation'
import { runForEach, type Database } from '../sql/sqlite'
import { parsed, rowsOf } from './database'

/** One source under the ontology, or under one wrapper. */
export interface Reading {
  collection: string
  id: string
  address: string
  /** A string says why the source could not be read. */
  seen: Observation | string
}

export interface FinishedRun {
  run: number
  started: string
  readings: Reading[]
  /** Records that are missing have been removed, however many. */
  accepted: boolean
  /** The ids of all of the project's sources, whether or not they were read. */
  sources: string[]
  ontology: Naming
}

const json = JSON.stringify

function storedRecords(database: Database, where: string, ...values: string[]): (StoredRecord & { source: string })[] {
  type Row = Record<'source' | 'title' | 'fields' | 'keys', string> & { id: number; present: number }
  const sql = `SELECT record AS id, source, title, present, fields, keys FROM records WHERE ${where} ORDER BY record`
  return rowsOf<Row>(database, sql, ...values).map((row) => ({
    ...row,
    present: row.present === 1,
    fields: parsed(row.fields),
    keys: parsed(row.keys),
  }))
}

function storeRecords(
  database: Database,
  run: number,
  { collection, id, address }: Reading,
  { records, removed }: Comparison,
): void {
  let last = Number(database.selectValue('SELECT max(record) FROM records') ?? 0)
  const numbered = records.map((record) => ({ ...record, number: record.was?.id ?? ++last }))
  runForEach(
    database,
    'INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?)',
    numbered.map(({ number, title, fields, keys }) => [
      number,
      collection,
      id,
      address,
      title,
      run,
      json(fields),
      json(keys),
    ]),
  )
  runForEach(
    database,
    'UPDATE records SET present = 0 WHERE record = ?',
    removed.map((record) => [record.id]),
  )
  runForEach(database, 'INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)', [
    ...numbered.flatMap(({ number, was, fields, changes }) =>
      was?.present
        ? changes.map(({ attribute, from, to }) => [run, number, 'changed', attribute, json(from), json(to)])
        : [[run, number, 'added', null, null, json(fields)]],
    ),
    ...removed.map((record) => [run, record.id, 'removed', null, json(record.fields), null]),
  ])
}

function storeReading(database: Database, { run, accepted }: FinishedRun, reading: Reading): void {
  const { collection, id, address, seen } = reading
  const stored = storedRecords(database, 'collection = ? AND source = ?', collection, id)
  const note = (...values: (string | number | null)[]): void =>
    runForEach(database, `INSERT INTO readings VALUES (${'?, '.repeat(13)}?)`, [
      [run, collection, id, address, ...values],
    ])
  if (typeof seen === 'string')
    return note(
      'failed',
      count(stored, ({ present }) => present),
      0,
      0,
      0,
      json([seen]),
      '[]',
      null,
      null,
      null,
    )
  const [last] = rowsOf<{ baseline: string }>(
    database,
    'SELECT baseline FROM readings WHERE collection = ? AND source = ? AND baseline NOT NULL ORDER BY run DESC LIMIT 1',
    collection,
    id,
  )
  const comparison = compare(stored, seen, last && parsed<Baseline>(last.baseline), accepted)
  const { records, removed, flags, notes, identity = null } = comparison
  storeRecords(database, run, reading, comparison)
  const added = count(records, ({ was }) => !was?.present)
  const baseline: Baseline = { gaps: seen.gaps, columns: seen.columns }
  note(
    flags.length > 0 ? 'review' : 'ok',
    count(stored, ({ present }) => present) + added - removed.length,
    ...[added, count(records, ({ changes }) => changes.length > 0), removed.length],
    ...[json(flags), json([...notes, ...seen.warnings]), identity, seen.edition],
    flags.length > 0 ? null : json(baseline),
  )
}

export function storeRun(database: Database, finished: FinishedRun): void {
  const { run, started, readings, sources, ontology } = finished
  database.transaction(() => {
    runForEach(database, 'INSERT INTO runs VALUES (?, ?, ?)', [[run, started, new Date().toISOString()]])
    for (const reading of readings) storeReading(database, finished, reading)
    // A source that was taken out of the project has no current records, but no site has removed them.
    runForEach(database, 'UPDATE records SET present = 0 WHERE source NOT IN (SELECT value FROM json_each(?))', [
      [json(sources)],
    ])
    const current = storedRecords(database, 'collection = ? AND present', ontology.name)
    database.exec('DELETE FROM duplicates')
    runForEach(
      database,
      'INSERT INTO duplicates VALUES (?, ?, ?)',
      duplicatesAmong(current, ontology.names, ontology.singles).map(({ record, other, reason }) => [
        record,
        other,
        reason,
      ]),
    )
  })
}
