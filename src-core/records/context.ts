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

/** The object sets whose values mark a record: those that it needs first, or else any. Names that no list can hold mark none alone. */
export function markingSets({ recognizer: { ontology } }: RecordContext): ObjectSet[] {
  const [names] = ontology.needs
  const singles = ontology.attributes.filter((set) => !isMany(set))
  const needed = singles.filter((set) => names?.includes(set.name) ?? true)
  return needed.every(({ identifies, frame }) => identifies && frame.type === 'text') ? singles : needed
}

export function marksRecord(text: string, context: RecordContext, isHeading = false): boolean {
  const sets = markingSets(context)
  // The marking frames alone rule out most of a page's text, and quickly.
  const opening = text.slice(0, 4 * LEAD)
  if (!opening.includes(':') && sets.every((set) => frameMatches(opening, set, NO_MEASURE).length === 0)) return false
  const values = singleValuesIn(text, context)
  if (values.some(({ set, extent }) => sets.includes(set) && extent.start <= LEAD)) return true
  // So does a weak entry right after a value that opens the text, or one that opens a heading.
  const after = values[0]?.start === 0 ? values[0].end + 1 : isHeading ? 0 : undefined
  return context.recognizer
    .recognize(text.slice(0, LONGEST_EXAMINED))
    .some(({ set, start, listed }) => listed && start === after && sets.includes(set))
}

export const isMarker = ({ text, holders }: Fragment, context: RecordContext): boolean =>
  marksRecord(text, context, /^h[2-6]$/.test(holders.at(-1)!.tagName) && text.length < 25)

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
