/** ε (section 4.3): takes from free text what an object set's data frame recognizes in it. */
import { maxBy } from '../collections'
import { isMany, type ObjectSet } from '../ontology/model'
import { frameMatches } from '../recognize/frame-matches'
import type { Match } from '../recognize/match'
import { NO_MEASURE } from '../recognize/quantities'
import { ranked, valuesIn, type Recognizer } from '../recognize/recognizer'
import { quote } from '../wording'
import type { ExtractStep } from './expression'
import { printName } from './notation'
import { objectSetNamed, type Context, type Operator } from './operator'
import { EVERY_RECORD, partOf, Relation, type Value } from './relation'

export function recognizedPart(value: Value, match: Match, step: string): Value {
  return {
    ...partOf(value, match.start, match.end, step),
    recognized: { as: match.set.name, meaning: match, sure: match.sure || !!match.listed },
  }
}

/** A weak entry counts if it is all that the text's first phrase says. */
export function extractable(text: string, set: ObjectSet, recognizer: Recognizer): Match[] {
  const matches = recognizer.recognize(text)
  const sure = valuesIn(matches, set)
  return sure.length > 0
    ? sure
    : ranked(matches, set).filter(
        (match) => match.listed && match.start === 0 && !/^ ?[\p{L}\d]/u.test(text.slice(match.end)),
      )
}

/** The values in a line around the records. There, a name ends with its lexicon entry: what follows it is prose. */
export function extractableAround(text: string, set: ObjectSet, recognizer: Recognizer): Match[] {
  if (frameMatches(text, set, NO_MEASURE).length === 0) return []
  const sure = recognizer.recognize(text).filter((match) => match.set === set && match.sure)
  if (!set.frame.follows) return sure
  return sure.flatMap((match) =>
    match.listed ? { ...match, end: match.listed, value: text.slice(match.start, match.listed) } : [],
  )
}

/** From text about no one record, the result is a constant relation. */
function extractConstants(columns: readonly string[], set: ObjectSet, input: Relation, context: Context): Relation {
  const found = columns
    .flatMap((name) => input.column(name))
    .flatMap((line) =>
      line
        ? extractableAround(line.text, set, context.recognizer).map((match) => ({
            match,
            value: recognizedPart(line, match, extract.symbol),
          }))
        : [],
    )
  const best = maxBy(found, ({ match }) => match.rank)
  const kept = isMany(set) || !best ? found : [best]
  const digest = (match: Match): string => String(match.value).replace(/\W/g, '').slice(-10)
  for (const other of found) {
    if (!kept.includes(other) && digest(other.match) !== digest(best!.match)) context.doubt('several', other.value)
  }
  return new Relation(
    kept.map(() => EVERY_RECORD),
    new Map([[set.name, () => kept.map(({ value }) => value)]]),
  )
}

export const extract: Operator<ExtractStep> = {
  symbol: 'ε',
  name: 'Extract',
  describe: ({ set, column, input }) =>
    `Find ${set} in ${column ? quote(column) : input.op === 'source' && input.name === 't' ? 'the text around the table' : 'every column'}.`,
  touches: ({ column, set }) => ({ reads: column === undefined ? [] : [column], writes: [set] }),
  print: ({ set, column }) => printName(set) + (column === undefined ? '' : ` ← ${printName(column)}`),
  parse: (scanner) => ({ op: 'extract', set: scanner.name(), ...(scanner.accept('←') && { column: scanner.name() }) }),
  apply(step, input, context) {
    const set = objectSetNamed(step.set, context)
    const columns = step.column === undefined ? input.names : [step.column]
    if (input.ids.every((id) => id === EVERY_RECORD)) return extractConstants(columns, set, input, context)

    const sources = columns.map((name) => input.column(name))
    const found = input.ids.map((_, position) =>
      sources.flatMap((values) => {
        const value = values[position]
        if (!value) return []
        const matches = extractable(value.text, set, context.recognizer)
        const rival =
          isMany(set) || set.frame.type === 'text'
            ? undefined
            : ranked(context.recognizer.recognize(value.text), set)[1]
        if (rival?.sure && rival.rank === matches[0]?.rank && rival.value !== matches[0].value) {
          context.doubt('several', recognizedPart(value, rival, extract.symbol))
        }
        return matches.map((match) => recognizedPart(value, match, extract.symbol))
      }),
    )
    if (!isMany(set)) return input.withColumn(set.name, () => found.map(([first]) => first ?? null))
    return input
      .pick(found.flatMap((values, position) => values.map(() => position)))
      .withColumn(set.name, () => found.flat())
  },
}
