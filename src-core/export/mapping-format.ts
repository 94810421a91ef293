/** Writes the mapping file that `mapping/mapping-file.ts` reads. */
import type { TargetSchema } from '../ontology/target-schema'

export const MAPPING_FORMAT = 1

/** `mappings` are expressions as text, by attribute. An attribute without one is written as null. */
export function formatMappingFile(
  { ontology, attributes }: TargetSchema,
  mappings: Readonly<Record<string, string>>,
): string {
  const all = Object.fromEntries(
    attributes.map(({ name }) => [name, Object.hasOwn(mappings, name) ? mappings[name] : null]),
  )
  return `${JSON.stringify({ formatVersion: MAPPING_FORMAT, ontology, mappings: all }, null, 2)}\n`
}
