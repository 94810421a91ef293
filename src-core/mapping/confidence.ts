/** The probability that a value which a mapping gives is right, from the evidence that the mapping rests on. */
import { share, spread, sum } from '../common/collections'
import { isMany, type ObjectSet } from '../ontology/model'
import { countsMoney } from '../ontology/money'
import type { Measures } from '../structure/evidence/measures'
import { scoreOf } from '../structure/regions'
import { LOCATION } from '../common/weights'
import { percent } from '../common/wording'
import type { Assignment } from './assignment'
import type { Candidate } from './candidate'
import { CONFIDENCE } from './confidence-weights'
import type { Fit } from './fit'
import { isConstant, variety } from './likeness'
import type { Listing } from './listings'
import { hasForm, kindOfSet, statedKindOf } from './set-kinds'
import type { AttributeValues } from './target-values'

/** At this confidence and above, a mapping needs no review. */
export const SURE = 0.9
/** Below this, it gets a warning. */
export const UNSURE = 0.5

const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds))

export const statementMeasures = (set: ObjectSet, chance: number): Measures => ({
  statement: 1,
  [`statement of ${statedKindOf(set)}`]: 1,
  'odds of the statement': Math.max(-5, Math.min(7, Math.log(chance / (1 - chance)))),
})

function columnMeasures(fit: Fit, assignment: Assignment, { reading }: Candidate): Measures {
  const { set, column, score, mode, guessed } = fit
  const rivals = assignment.considered.filter(
    (other) =>
      other.set === set &&
      other.column !== column &&
      other.column.role !== 'Data' &&
      other.column.texts.some((text, y) => text && column.texts[y] && text !== column.texts[y]),
  )
  const rival = Math.max(0, 1 - 3 * (score - Math.max(-1, ...rivals.map((other) => other.score))))
  const isAmount = countsMoney(set.frame)
  return {
    fit: Math.min(1.2, score),
    rival,
    'rival amount': Number(isAmount) * rival,
    'holds an amount too': Number(
      mode === 'whole' &&
        !isAmount &&
        assignment.chosen.some((other) => other.column === column && countsMoney(other.set.frame)),
    ),
    'varies in form': isAmount
      ? 1 -
        share(
          column.found(set).filter((_, y) => column.texts[y]),
          (match) => match?.sure,
        )
      : 0,
    header: column.role === 'Data' ? 0 : column.header(set).strength,
    marked: Math.max(0, column.marked(set)),
    'amid other text': Number(mode === 'part'),
    guessed: Number(guessed && !set.identifies),
    'only in the data': Number(column.role === 'Data'),
    title: Number(set.identifies && column.field?.isTitle === true),
    'title in place of a name': Number(set.identifies && hasForm(set)) * (1 - share(column.found(set), Boolean)),
    repeats: set.identifies ? 1 - variety(column) : 0,
    table: Number(reading.kind === 'table'),
    'fallback header': Number(column.header(set).verdict === 'fallback'),
    'long texts':
      set.frame.type === 'text' ? share(column.values, (text) => text.length > 90 || /[|\n]/.test(text)) : 0,
    'the same in all': Number(isConstant(column)),
    'one of two sums': Number(
      isAmount && assignment.chosen.some((other) => other.set !== set && countsMoney(other.set.frame)),
    ),
    'a minor list': Math.max(0, Math.min(1, (3 - (reading.odds ?? 3)) / 5)),
  }
}

export function confidenceMeasures(
  { candidate, rows, mapping }: Listing,
  { set, values, troubles }: AttributeValues,
): Measures {
  const { chance, doubt, expression, columns, linked } = mapping.get(set.name)!
  const given = spread(rows, 200).flatMap((row) => values[row] ?? [])
  const located = { 'may be no record': 1 - logistic((candidate.score - LOCATION.threshold) / LOCATION.points) }
  if (chance !== undefined) return { ...located, ...statementMeasures(set, chance) }
  if (set.frame.address) return { ...located, [`own ${set.frame.address}`]: 1 }
  const assignment = linked ?? candidate.assignment
  const fit = assignment.chosen.find((one) => one.set === set)
  const unfitted = columns.length === 0 ? 'given once for all records' : 'no column of its own'
  const troubled = sum([...troubles].map(([kind, { length }]) => (kind === 'by-position' ? 0 : length)))
  return {
    ...located,
    [`column of ${isMany(set) ? 'many values' : kindOfSet(set)}`]: 1,
    column: 1,
    ...(fit ? columnMeasures(fit, assignment, candidate) : { [unfitted]: Number(!isMany(set)) }),
    recognized: share(given, (value) => value.recognized),
    'placed by position': share(given, ({ recognized, from }) => !recognized && from.recognized !== undefined),
    zeros: share(given, ({ canonical }) => canonical === 0),
    gaps: 1 - Math.min(1, given.length / Math.max(1, Math.min(200, rows.length))),
    troubles: Math.min(1, (2 * troubled) / Math.max(1, rows.length)),
    doubt: Number(doubt !== undefined),
    'several columns': Number(expression.op === 'union' && !isMany(set)),
  }
}

/** To two places. A mapping that a person has given or approved counts as right. */
export function confidenceOf(listing: Listing, name: string): number {
  const [mapping, values] = [listing.mapping.get(name), listing.attributes.get(name)]
  if (!mapping || !values || mapping.given) return 1
  return Math.min(0.99, Math.floor(100 * logistic(scoreOf(confidenceMeasures(listing, values), CONFIDENCE))) / 100)
}

export const unsureOf = (name: string, confidence: number): string => `${name} is only ${percent(confidence)} sure.`
