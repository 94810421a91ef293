/** Records as the tables of the target schema (Figure 1), or as one flat table. */
import { SOURCE_COLUMN, type TargetAttribute, type TargetSchema } from '../ontology/target-schema'
import type { CsvCell } from './csv'
import { SOURCE_PREFIX, type Field, type TargetRecord } from './results'

export interface TargetTable {
  /** The object's name for the main table, and the attribute's for each of the others. */
  name: string
  /** The header, then the rows. */
  rows: CsvCell[][]
}

const LIST_SEPARATOR = '; '

const columnsOf = ({ name, unitColumn }: TargetAttribute): string[] => (unitColumn ? [name, unitColumn] : [name])
const flatten = (field: Field | undefined): CsvCell =>
  Array.isArray(field) ? field.join(LIST_SEPARATOR) : (field ?? null)

function oneRowEach(
  records: readonly TargetRecord[],
  object: string,
  attributes: readonly TargetAttribute[],
  withSource: boolean,
): TargetTable {
  const asOnPage = new Set<string>()
  for (const record of records) for (const name in record) if (name.startsWith(SOURCE_PREFIX)) asOnPage.add(name)
  const header = [object, ...attributes.flatMap(columnsOf), ...(withSource ? [SOURCE_COLUMN] : []), ...asOnPage]
  return { name: object, rows: [header, ...records.map((record) => header.map((name) => flatten(record[name])))] }
}

function oneRowAValue(records: readonly TargetRecord[], object: string, attribute: TargetAttribute): TargetTable {
  const names = columnsOf(attribute)
  const rows = records.flatMap((record) => {
    const lists = names.map((name) => record[name] as CsvCell[])
    return lists[0]!.map((_, index) => [flatten(record[object]), ...lists.map((values) => values[index] ?? null)])
  })
  return { name: attribute.name, rows: [[object, ...names], ...rows] }
}

export function flatTable(
  records: readonly TargetRecord[],
  { object, attributes }: TargetSchema,
  withSource: boolean,
): TargetTable {
  return oneRowEach(records, object, attributes, withSource)
}

/** One table for the single-valued attributes, and one for each many-valued attribute, joined by the object's id. */
export function targetTables(
  records: readonly TargetRecord[],
  { object, attributes }: TargetSchema,
  withSource: boolean,
): TargetTable[] {
  return [
    oneRowEach(
      records,
      object,
      attributes.filter(({ many }) => !many),
      withSource,
    ),
    ...attributes.filter(({ many }) => many).map((attribute) => oneRowAValue(records, object, attribute)),
  ]
}
