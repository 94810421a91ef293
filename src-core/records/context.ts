/** What the readers of records without a table work from, and the questions that they ask of a fragment. */
import { isMany, type ObjectSet } from '../ontology/model'
import type { Fragment } from '../page/fragments'
import type { Page } from '../page/page'
import type { Extent, Outline } from '../page/passages'
import { frameMatches } from '../recognize/frame-matches'
import type { Match } from '../recognize/match'
import { NO_MEASURE } from '../recognize/quantities'
import type { Recognizer } from '../recognize/recognizer'
import type { CardTemplate, Reading } from '../tables/source-relation'
import type { Vocabulary } from '../tables/vocabulary'

export interface RecordContext {
  page: Page
  outline: Outline
  recognizer: Recognizer
  vocabulary: Vocabulary
  template?: CardTemplate
}

const LONGEST_EXAMINED = 600
/** A value this near the start of a fragment names what the fragment is about. Further in, it is a mention. */
const LEAD = 32

/** The single values that need no header to be believed. */
export function singleValuesIn(text: string, { recognizer }: RecordContext): Match[] {
  return recognizer
    .recognize(text.slice(0, LONGEST_EXAMINED))
    .filter((match) => (match.sure || match.contested) && !isMany(match.set))
}

/** Its records go by names that no list can hold, as those of books or jobs do. Only their place and their other values mark them. */
export function hasOpenNames({ recognizer: { ontology } }: RecordContext): boolean {
  const needed = ontology.attributes.filter(({ name }) => ontology.needs[0]?.includes(name))
  return needed.length > 0 && needed.every(({ identifies, frame }) => identifies && frame.type === 'text')
}

/** The object sets whose values mark a record: those that it needs first, or else any. */
export function markingSets(context: RecordContext): ObjectSet[] {
  const { needs, attributes } = context.recognizer.ontology
  const names = hasOpenNames(context) ? undefined : needs[0]
  return attributes.filter((set) => !isMany(set) && (names?.includes(set.name) ?? true))
}

export const isHeading = ({ holders }: Fragment): boolean => /^h[2-6]$/.test(holders.at(-1)!.tagName)

/** It could be the name of a record. */
export const isNameLike = ({ text }: Fragment, { vocabulary }: RecordContext): boolean =>
  text.length <= 150 && /\p{L}{2}/u.test(text) && !text.endsWith(':') && !vocabulary.isAttribute(text.split(':')[0]!)

export function marksRecord(text: string, context: RecordContext, inHeading = false): boolean {
  const sets = markingSets(context)
  // The marking frames alone rule out most of a page's text, and quickly.
  const opening = text.slice(0, 4 * LEAD)
  if (!opening.includes(':') && sets.every((set) => frameMatches(opening, set, NO_MEASURE).length === 0)) return false
  const values = singleValuesIn(text, context)
  if (values.some(({ set, extent }) => sets.includes(set) && extent.start <= LEAD)) return true
  // So does a weak entry right after a value that opens the text, or one that opens a heading.
  const after = values[0]?.start === 0 ? values[0].end + 1 : inHeading ? 0 : undefined
  return context.recognizer
    .recognize(text.slice(0, LONGEST_EXAMINED))
    .some(({ set, start, listed }) => listed && start === after && sets.includes(set))
}

export const isMarker = (fragment: Fragment, context: RecordContext): boolean =>
  (isHeading(fragment) && hasOpenNames(context) && isNameLike(fragment, context)) ||
  marksRecord(fragment.text, context, isHeading(fragment) && fragment.text.length < 25)

/** The page's fragments outside its navigation and outside these readings. */
export function fragmentsOutside({ outline }: RecordContext, readings: readonly Reading[]): Fragment[] {
  const taken = new Uint8Array(outline.passages.length + 1)
  for (const { start, end } of readings.flatMap(({ extents }) => extents)) taken.fill(1, start, end)
  return outline.fragments.filter(({ navigation, line }) => !navigation && !taken[line])
}

export const extentOf = (fragments: readonly Fragment[]): Extent => ({
  start: fragments[0]!.line,
  end: fragments.at(-1)!.line + 1,
})
