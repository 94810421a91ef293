/** Reduces an extraction to what is exported. */
import { printExpression } from '../algebra/text'
import type { Extraction } from '../extraction'
import type { TargetValue } from '../mapping/target-values'
import { SOURCE_COLUMN, targetSchema } from '../ontology/target-schema'
import type { Canonical } from '../recognize/match'
import type { SourceResult, TargetRecord, ValueForm } from './results'

export function sourceResult(
  source: string,
  { ontology, listing, warnings }: Extraction,
  form: ValueForm,
): SourceResult {
  if (!listing) return { source, status: 'none', mappings: {}, warnings, records: [] }
  const { object, attributes } = targetSchema(ontology)
  const valueOf = (value: TargetValue): Canonical =>
    form === 'raw' ? value.from.text.replace(/\n/g, ' ') : value.canonical
  const unitOf = (value: TargetValue): string | null => value.unit ?? null
  const columns = attributes.map((attribute) => ({
    ...attribute,
    values: listing.attributes.get(attribute.name)?.values,
  }))
  const records = listing.rows.map((row) => {
    const record: TargetRecord = { [object]: null, [SOURCE_COLUMN]: source }
    for (const { name, many, unitColumn, values } of columns) {
      const found = values?.[row]
      record[name] = many ? (found?.map(valueOf) ?? []) : found ? valueOf(found[0]!) : null
      if (unitColumn) record[unitColumn] = many ? (found?.map(unitOf) ?? []) : found ? unitOf(found[0]!) : null
    }
    return record
  })
  const mappings = attributes.flatMap(({ name }) => {
    const mapping = listing.mapping.get(name)
    return mapping ? [[name, printExpression(mapping.expression)]] : []
  })
  return { source, status: 'ok', mappings: Object.fromEntries(mappings), warnings, records }
}
