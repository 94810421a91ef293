/** Everything that one data frame finds in a text, before other frames have their say. */
import { LIMITS } from '../limits'
import type { Constant, DataFrame, ObjectSet } from '../ontology/model'
import { readDate } from './dates'
import { isFiller } from './fillers'
import { newMatch, overlaps, spanOf, type Match, type Meaning, type Span } from './match'
import { findQuantities, numericMeaning, type Measure } from './quantities'

function meaningOf(text: string, set: ObjectSet, measure: Measure): Meaning | undefined {
  const { type } = set.frame
  if (type === 'number' || type === 'quantity') return numericMeaning(text, set, measure)
  return type === 'date' ? readDate(text) : { value: text }
}

/** With a context, `extract` looks only inside what the context matched (section 2). */
function findConstants(text: string, constant: Constant, set: ObjectSet, measure: Measure): Match[] {
  const { extract, context, substitutions, weak } = constant
  const matches: Match[] = []
  for (const outer of (context ?? extract).all(text)) {
    const inner = context ? extract.first(outer[0]) : outer
    if (!inner?.[0]) continue
    const start = context ? outer.index + inner.index : outer.index
    const substituted = substitutions.reduce(
      (value, { pattern, replacement }) => pattern.replace(value, replacement),
      inner[0],
    )
    const meaning = meaningOf(substituted.trim(), set, measure)
    if (!meaning || meaning.value === '') continue
    const match = newMatch(set, start, start + inner[0].length, meaning, !weak)
    match.extent = spanOf(outer)
    matches.push(match)
  }
  return matches
}

/** It has no word of its own phrase on either side: "Danish" is one in "Danish, English", but not in "Danish krone". */
const isWholePhrase = (text: string, { start, end }: Span): boolean =>
  /(^|[\n,;:|•·/]|\s[–—-])\s?$/.test(text.slice(Math.max(0, start - 3), start)) &&
  /^[.!)]?\s?($|[\n,;|•·/([*†]|[–—-]\s)/.test(text.slice(end, end + 4))

function findEntries(text: string, set: ObjectSet): Match[] {
  const dependent = set.frame.dependsOn !== undefined
  return set.frame.lexicons.flatMap((lexicon) =>
    lexicon
      .find(text)
      .filter((span) => !lexicon.partial || isWholePhrase(text, span))
      .map(({ start, end, entry }) => {
        // A value that goes on past its entry, as a followed one does, stays as typed.
        const value = set.frame.follows ? text.slice(start, end) : entry.canonical
        const match = newMatch(set, start, end, { value }, !entry.weak && !dependent)
        match.listed = end
        if (dependent) match.parents = entry.parents
        return match
      }),
  )
}

export const exceptionsIn = (text: string, { exceptions }: DataFrame): Span[] =>
  exceptions.flatMap((pattern) => pattern.all(text).map(spanOf))

export const isFillerFor = ({ fillers }: DataFrame, text: string): boolean =>
  isFiller(text) || fillers.some((pattern) => pattern.test(text))

export function frameMatches(whole: string, set: ObjectSet, measure: Measure): Match[] {
  const text = whole.slice(0, LIMITS.recognizedText)
  const { frame } = set
  const matches = frame.type === 'quantity' ? findQuantities(text, set, measure) : []
  for (const constant of frame.constants) matches.push(...findConstants(text, constant, set, measure))
  if (frame.lexicons.length > 0) matches.push(...findEntries(text, set))
  if (matches.length === 0) return matches
  const excepted = exceptionsIn(text, frame)
  return matches.filter(
    (match) => String(match.value).length <= frame.maxLength && !excepted.some((span) => overlaps(span, match)),
  )
}
