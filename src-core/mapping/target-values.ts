/** Turns what an attribute's expression yields into the values of target records, and counts what was doubtful. */
import type { Expression } from '../algebra/expression'
import { merge } from '../algebra/merge'
import { EVERY_RECORD, type Relation, type Value } from '../algebra/relation'
import { count, range, unique } from '../collections'
import { InputError } from '../errors'
import { isMany, type ObjectSet } from '../ontology/model'
import type { Canonical, Meaning } from '../recognize/match'
import { NO_MEASURE } from '../recognize/quantities'
import { readValue, type ValueReading } from '../recognize/read-value'
import type { Recognizer } from '../recognize/recognizer'
import { labelKey } from '../tables/cell'
import type { SourceRelation } from '../tables/source-relation'
import { list, quote } from '../wording'

export interface TargetValue {
  canonical: Canonical
  unit: string | undefined
  /** The text as the page has it, and where. */
  from: Value
  /** The data frame knows it. If not, it rests on the mapping alone. */
  recognized: boolean
}

export type Trouble =
  | 'unreadable'
  | 'disagrees'
  | 'shortened'
  | 'struck'
  | 'cut'
  | 'by-position'
  | 'several'
  | 'ambiguous'
  | 'unknown-mark'
  | 'too-many'

export interface AttributeValues {
  set: ObjectSet
  /** For each row of the source relation. */
  values: (TargetValue[] | undefined)[]
  troubles: Map<Trouble, string[]>
  /** The very expression that was evaluated, whose steps' results are at hand. */
  expression?: Expression
}

export function addTrouble({ troubles }: Pick<AttributeValues, 'troubles'>, kind: Trouble, text: string): void {
  if (!troubles.get(kind)?.push(text)) troubles.set(kind, [text])
}

function resultColumn(relation: Relation, { name }: ObjectSet): string {
  if (relation.columns.has(name)) return name
  if (relation.names.length === 1) return relation.names[0]!
  throw new InputError(
    `it must yield one column, or one named ${quote(name)}, but yields ${list(relation.names.map(quote)) || 'none'}`,
  )
}

function readerFor(set: ObjectSet, recognizer: Recognizer): (value: Value) => ValueReading {
  const known = new Map<string, ValueReading>()
  return ({ text, measure, recognized, step }) => {
    // What γ has put together is not taken apart again.
    if (step === merge.symbol && isMany(set)) return { kind: 'recognized', meaning: { value: text }, rivals: false }
    if (recognized?.as === set.name)
      return { kind: recognized.sure ? 'recognized' : 'unrecognized', meaning: recognized.meaning, rivals: false }
    const key = measure ? `${measure.factor} ${measure.unit} ${text}` : text
    const reading = known.get(key) ?? readValue(text, set, measure ?? NO_MEASURE, recognizer)
    known.set(key, reading)
    return reading
  }
}

/** A value that regions read differently is read as the rest of its column proves, if that proves anything. */
function conventionOf(readings: readonly (ValueReading | null)[]): (meaning: Meaning) => Canonical | undefined {
  const proven = unique(
    readings.map((reading) => (reading && 'meaning' in reading ? reading.meaning.proves : undefined)),
  ).filter(Boolean)
  return ({ choices, value }) => {
    if (!choices) return value
    if (proven.length === 1) return choices[proven[0]!]
    return undefined
  }
}

const isSameValue = (a: TargetValue, b: TargetValue): boolean =>
  String(a.canonical).toLowerCase() === String(b.canonical).toLowerCase()

/** One name may be a longer form of the other. */
function agree(a: Canonical, b: Canonical): boolean {
  const [left, right] = [labelKey(String(a)), labelKey(String(b))]
  return typeof a === 'number' ? a === b : left.includes(right) || right.includes(left)
}

export function targetValues(
  relation: Relation,
  set: ObjectSet,
  source: SourceRelation,
  recognizer: Recognizer,
): AttributeValues {
  const rowCount = source.rows.length
  const isLinked = (from: Value): boolean => from.source === 'T' && source.columns[from.column]?.role === 'Linked'
  const result: AttributeValues = { set, values: Array<undefined>(rowCount).fill(undefined), troubles: new Map() }
  const column = relation.column(resultColumn(relation, set))
  const read = readerFor(set, recognizer)
  const readings = column.map((value) => value && read(value))
  const settle = conventionOf(readings)
  const isWeak = (reading: ValueReading | null): boolean =>
    reading?.kind === 'recognized' && reading.match?.sure === false
  const mostlySure = set.frame.type === 'number' && count(readings, isWeak) * 2 <= count(readings, Boolean)

  function add(row: number, value: TargetValue): void {
    const values = result.values[row]
    if (!values) result.values[row] = [value]
    else if (!isMany(set) || values.some((other) => isSameValue(other, value))) return
    else if (values.length < set.max) values.push(value)
    else addTrouble(result, 'too-many', value.from.text)
  }

  readings.forEach((reading, position) => {
    const [from, id] = [column[position]!, relation.ids[position]!]
    if (!reading || reading.kind === 'filler') return
    const taken = isMany(set) ? undefined : result.values[id]?.[0]
    if (
      taken &&
      isLinked(from) &&
      !isLinked(taken.from) &&
      reading.kind === 'recognized' &&
      !agree(taken.canonical, reading.meaning.value)
    ) {
      addTrouble(result, 'disagrees', `${taken.from.text} against ${from.text}`)
    }
    if (taken) return
    if (reading.kind === 'unreadable') return addTrouble(result, 'unreadable', from.text)
    const { meaning } = reading
    const settled = settle(meaning)
    // "12,500" is taken for thousands without remark: that is what it means wherever English is written.
    if (settled === undefined && !/\d,\d{3}/.test(from.text))
      addTrouble(result, 'ambiguous', `${from.text}: ${Object.values(meaning.choices!).join(' or ')}`)
    if (mostlySure && isWeak(reading)) addTrouble(result, 'shortened', `${from.text} → ${meaning.value}`)
    if (reading.kind === 'recognized' && reading.rivals) addTrouble(result, 'several', from.text)
    if (reading.kind === 'unrecognized' && from.recognized) addTrouble(result, 'by-position', from.text)
    const value = {
      canonical: settled ?? meaning.value,
      unit: meaning.unit,
      from,
      recognized: reading.kind === 'recognized',
    }
    if (id === EVERY_RECORD) for (const row of range(rowCount)) add(row, value)
    else add(id, value)
  })
  return result
}
