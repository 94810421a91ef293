/** Infers a mapping from what the ontology recognizes in a sample (section 4.4). */
import { isMany } from '../ontology/model'
import { assignColumns, type Assignment } from './assignment'
import { mapFromSurroundings } from './externally-factored'
import { mapManyValued } from './many-valued'
import { unionOf, keepAs, type AttributeMapping, type Mapping } from './mapping'
import type { Profile } from './profile'
import { mapSingleValued } from './single-valued'
import type { Line } from './sources'

export interface Inference {
  assignment: Assignment
  mapping: Mapping
}

export function inferFromTable(profile: Profile): Inference {
  const assignment = assignColumns(profile)
  const mapping = mapSingleValued(profile, assignment)
  const shared = new Set(assignment.chosen.filter(({ mode }) => mode === 'part').map(({ column }) => column.name))
  const taken = new Set([...mapping.values()].flatMap(({ columns }) => columns).filter((name) => !shared.has(name)))
  for (const set of profile.recognizer.ontology.attributes.filter(isMany)) {
    const found = mapManyValued(set, profile, taken)
    if (found) mapping.set(set.name, found)
  }
  return { assignment, mapping }
}

function combined(name: string, inTable: AttributeMapping, around: AttributeMapping): AttributeMapping {
  const expression = unionOf([inTable.expression, keepAs(name, name, around.expression)])
  return { ...inTable, expression, reasons: [...inTable.reasons, ...around.reasons] }
}

/** Adds what the text around the table gives. A single value there counts only if the table has none. */
export function withSurroundings(
  { mapping, assignment }: Inference,
  lines: readonly Line[],
  profile: Profile,
): Mapping {
  const entries = profile.recognizer.ontology.attributes.flatMap((set): [string, AttributeMapping][] => {
    const inTable = mapping.get(set.name)
    const around = inTable && !isMany(set) ? undefined : mapFromSurroundings(set, lines, profile, assignment)
    const chosen = inTable && around ? combined(set.name, inTable, around) : (inTable ?? around)
    return chosen ? [[set.name, chosen]] : []
  })
  return new Map(entries)
}
