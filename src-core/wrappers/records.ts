/** A wrapper's results as records, which export like an ontology's. */
import type { RecordForm, SourceResult, TargetRecord } from '../export/results'
import { SOURCE_COLUMN, unitColumnOf, type TargetSchema } from '../ontology/target-schema'
import type { Wrapper } from './format'
import type { FieldResult, PageResult } from './results'

/** Names that no field can have: the id of a row, and what in it needs a look. */
const [ID_COLUMN, REVIEW_COLUMN] = ['#', 'to review']

/** A field with a frame has its unit in a column of its own. */
export function wrapperSchemaOf(name: string, wrappers: readonly Wrapper[]): TargetSchema {
  const fields = new Map(wrappers.flatMap((wrapper) => Object.entries(wrapper.fields)))
  const attributes = [...fields].map(([one, { frame }]) => ({
    name: one,
    many: false,
    numeric: false,
    unitColumn: frame && unitColumnOf(one),
  }))
  return {
    ontology: name,
    object: ID_COLUMN,
    attributes: [...attributes, { name: REVIEW_COLUMN, many: false, numeric: false, unitColumn: undefined }],
  }
}

/** A row for each item of each group, with the page's own fields in all of them. With no items, the page is one row. */
export function rowsOf({ fields, groups = {} }: PageResult): Record<string, FieldResult>[] {
  const items = Object.values(groups).flatMap(({ rows }) => rows)
  return items.length > 0 ? items.map((row) => ({ ...fields, ...row })) : [fields]
}

export function wrapperRecords(source: string, result: PageResult, { values, most }: RecordForm): SourceResult {
  const groups = Object.entries(result.groups ?? {})
  const records = rowsOf(result)
    .slice(0, most)
    .map((row): TargetRecord => {
      const doubts = [...groups, ...Object.entries(row)].flatMap(([name, { status }]) =>
        status === 'ok' ? [] : `${name} ${status}`,
      )
      const cells = Object.entries(row).flatMap(([name, { value, normalized, unit }]) => [
        [name, values === 'raw' ? value : (normalized ?? value)],
        ...(unit === undefined ? [] : [[unitColumnOf(name), unit]]),
      ])
      return {
        ...(Object.fromEntries(cells) as TargetRecord),
        [REVIEW_COLUMN]: doubts.join('; ') || null,
        [SOURCE_COLUMN]: source,
      }
    })
  return { source, status: 'ok', mappings: {}, warnings: result.warnings, records }
}
