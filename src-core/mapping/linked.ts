/** Adds what linked pages give to a listing's mapping. For a single value the listing wins, and the linked page fills gaps. */
import type { Expression } from '../algebra/expression'
import { isPresent, spread } from '../common/collections'
import { columnNames, type Reading, type SourceRelation } from '../readings/source-relation'
import { withStatedColumns } from '../readings/subject/columns'
import { SITE_SAMPLE } from '../common/limits'
import { list } from '../common/wording'
import type { Candidate } from './candidate'
import { inferFromTable } from './infer'
import { unionOf, type AttributeMapping } from './mapping'
import { profileOf } from './profile'
import { judge, mappingOf } from './subject/judgement'

const PROSE = 'Details'

/** Rewrites an expression on the linked pages' own relation as one on the path to them (Figure 11). */
function onPath(expression: Expression, via: string): Expression {
  if (expression.op === 'source') return { ...expression, path: [via] }
  if ('left' in expression)
    return { ...expression, left: onPath(expression.left, via), right: onPath(expression.right, via) }
  const isOneColumn = expression.op === 'project' && expression.input.op === 'source' && expression.columns.length === 1
  return isOneColumn
    ? { op: 'source', name: 'T', path: [via, expression.columns[0]!] }
    : { ...expression, input: onPath(expression.input, via) }
}

const operands = (expression: Expression): Expression[] =>
  expression.op === 'union' ? [...operands(expression.left), expression.right] : [expression]

export function withLinked(candidate: Candidate, linked: SourceRelation & NonNullable<Reading['linked']>): Candidate {
  const { via, subjects } = linked
  const { reading, profile } = candidate
  const read = linked.rows.filter((row) => row.some(({ text }) => text))
  const inferred = inferFromTable(profileOf({ columns: linked.columns, rows: read }, profile.recognizer))
  const mapping = new Map<string, AttributeMapping>(candidate.mapping)
  const sample = spread(subjects.filter(isPresent), SITE_SAMPLE)
  const stated = sample[0]
    ? mappingOf(judge(sample[0], sample, profile.recognizer))
    : new Map<string, AttributeMapping>()
  // A pair whose label names the attribute needs no weighing, and keeps its name in the mapping.
  const isLabelled = (name: string): boolean =>
    inferred.assignment.chosen.some(
      ({ set, column }) => set.name === name && !column.role && column.header(set).strength > 0,
    )
  const weighed = [...stated].filter(
    ([name, { columns }]) => !mapping.has(name) && !isLabelled(name) && columns.length > 0,
  )
  for (const [name, found] of new Map([...inferred.mapping, ...weighed])) {
    const own = mapping.get(name)
    // Running text mentions other amounts too, so it fills no gap in a listing's own column.
    const set = profile.singles.find((single) => single.name === name)
    const fromProse = set !== undefined && !set.frame.shared && found.columns.every((column) => column === PROSE)
    if (fromProse && own) continue
    const doubt = fromProse ? `${name} is taken from the running text of the linked pages.` : found.doubt
    const parts = [...(own ? [own.expression] : []), ...operands(onPath(found.expression, via))]
    const reasons = [...(own?.reasons ?? []), `on the linked pages, ${list(found.reasons)}`]
    mapping.set(name, {
      expression: unionOf(parts),
      columns: own?.columns ?? [via],
      reasons,
      doubt: own ? own.doubt : doubt,
      chance: found.chance,
      ...(!own && { linked: inferred.assignment }),
    })
  }
  const columns = [
    ...reading.columns,
    ...columnNames(linked.columns).map((name) => ({ label: `${via}/${name}`, role: 'Linked' as const })),
  ]
  return {
    ...candidate,
    mapping,
    reading: withStatedColumns(
      {
        ...reading,
        columns,
        rows: reading.rows.map((row, y) => [...row, ...linked.rows[y]!]),
        linked: { via, subjects },
      },
      weighed.flatMap(([, found]) => found.columns.map((column) => `${via}/${column}`)),
    ),
  }
}
