/** The texts that an export consists of, in each format. */
import type { TargetSchema } from '../ontology/target-schema'
import { toCsv, type CsvOptions } from './csv'
import { numberedRecords, type SourceResult } from './results'
import { flatTable, targetTables } from './target-tables'

export const EXPORT_FORMATS = ['csv', 'json', 'jsonl'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

export interface ExportOptions extends CsvOptions {
  format: ExportFormat
  /** CSV: one table, with many values joined in a cell. Default: false. */
  flat?: boolean
  /** CSV: add a column that names each record's source. Default: false. */
  withSource?: boolean
}

export interface ExportPart {
  /** The name of the target table. The main one comes first. */
  name: string
  text: string
}

/** A record a line: short enough to read, and to compare with `diff`. */
export function jsonLines(items: readonly unknown[], indent: string): string {
  return items.length === 0
    ? '[]'
    : `[\n${items.map((item) => `${indent}  ${JSON.stringify(item)}`).join(',\n')}\n${indent}]`
}

export function exportParts(
  results: readonly SourceResult[],
  schema: TargetSchema,
  options: ExportOptions,
): ExportPart[] {
  const records = numberedRecords(results, schema)
  const { format, flat = false, withSource: isWished = false } = options
  const withSource = isWished || schema.needsSource === true
  if (format === 'csv') {
    const tables = flat ? [flatTable(records, schema, withSource)] : targetTables(records, schema, withSource)
    return tables.map(({ name, rows }) => ({ name, text: toCsv(rows, options) }))
  }
  if (format === 'jsonl')
    return [{ name: schema.object, text: records.map((record) => `${JSON.stringify(record)}\n`).join('') }]
  const sources = results.map(({ source, status, mappings, warnings }) => ({ source, status, mappings, warnings }))
  const head = JSON.stringify({ ontology: schema.ontology, sources }, null, 2).slice(0, -2)
  return [{ name: schema.object, text: `${head},\n  "records": ${jsonLines(records, '  ')}\n}\n` }]
}
