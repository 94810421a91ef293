/** Adds one run to the database: what each source gave, compared with what it had. */
import { count } from '../../src-core/collections'
import { compare, type Baseline, type Comparison, type StoredRecord } from '../../src-core/runs/changes'
import { duplicatesAmong } from '../../src-core/runs/duplicates'
import type { Naming, Observation } from '../../src-core/runs/observation'
import { runForEach, type Database } from '../sql/sqlite'
import { insert, parsed, selectRows } from './database'

/** One source under the ontology, or under one wrapper. */
export interface Outcome {
  collection: string
  id: string
  address: string
  /** A string says why the source could not be read. */
  seen: Observation | string
  /** Its records are among those of another source. */
  isPart?: boolean
}

export interface FinishedRun {
  run: number
  started: string
  outcomes: Outcome[]
  /** Records that are missing have been removed, however many. */
  accepted: boolean
  /** The ids of all of the project's sources, whether or not they were read. */
  sources: string[]
  /** The name of its ontology, and those of its wrappers' files. */
  collections: string[]
  ontology: Naming
}

const json = JSON.stringify

function storedRecords(database: Database, where: string, ...values: string[]): (StoredRecord & { source: string })[] {
  type Row = Record<'source' | 'title' | 'fields' | 'keys', string> & { id: number; present: number }
  const sql = `SELECT record AS id, source, title, present, fields, keys FROM records WHERE ${where} ORDER BY record`
  return selectRows<Row>(database, sql, ...values).map((row) => ({
    ...row,
    present: row.present === 1,
    fields: parsed(row.fields),
    keys: parsed(row.keys),
  }))
}

function storeRecords(
  database: Database,
  run: number,
  { collection, id, address }: Outcome,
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

function storeOutcome(database: Database, { run, accepted }: FinishedRun, outcome: Outcome): void {
  const { collection, id, address, seen, isPart } = outcome
  const where = 'collection = ? AND source = ?'
  if (isPart) runForEach(database, `UPDATE records SET present = 0 WHERE ${where}`, [[collection, id]])
  const stored = storedRecords(database, where, collection, id)
  const had = count(stored, ({ present }) => present)
  const unchanged = { run, collection, source: id, address, records: had, added: 0, changed: 0, removed: 0 }
  if (typeof seen === 'string')
    return insert(database, 'readings', { ...unchanged, status: 'failed', reasons: json([seen]), warnings: '[]' })
  const sql = `SELECT baseline FROM readings WHERE ${where} AND baseline NOT NULL ORDER BY run DESC LIMIT 1`
  const [last] = selectRows<{ baseline: string }>(database, sql, collection, id)
  const comparison = compare(stored, seen, last && parsed<Baseline>(last.baseline), accepted)
  const { records, removed, flags, notes, identity = null } = comparison
  storeRecords(database, run, outcome, comparison)
  const added = count(records, ({ was }) => !was?.present)
  const baseline: Baseline = { gaps: seen.gaps, columns: seen.columns }
  insert(database, 'readings', {
    ...unchanged,
    status: flags.length > 0 ? 'review' : 'ok',
    records: had + added - removed.length,
    added,
    changed: count(records, ({ changes }) => changes.length > 0),
    removed: removed.length,
    reasons: json(flags),
    warnings: json([...notes, ...seen.warnings]),
    identity,
    edition: seen.edition,
    baseline: flags.length > 0 ? null : json(baseline),
  })
}

export function storeRun(database: Database, finished: FinishedRun): void {
  const { run, started, outcomes, sources, collections, ontology } = finished
  database.transaction(() => {
    insert(database, 'runs', { run, started, finished: new Date().toISOString() })
    for (const outcome of outcomes) storeOutcome(database, finished, outcome)
    // What was taken out of the project has no current records, but no site has removed them.
    const among = 'IN (SELECT value FROM json_each(?))'
    runForEach(database, `UPDATE records SET present = 0 WHERE source NOT ${among} OR collection NOT ${among}`, [
      [json(sources), json(collections)],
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
