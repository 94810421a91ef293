/** What the user is told about a page beyond its records: why there are none, and what was doubtful or passed over. */
import { extractableAround } from '../algebra/extract'
import { unique } from '../collections'
import type { Ontology } from '../ontology/model'
import { list, plural, quote } from '../wording'
import { overlap, type Choice, type Listing } from './listings'
import { bestOf, holdsRecords, type Candidate } from './location'

export function whyNone(candidates: readonly Candidate[], { object }: Ontology): string {
  const best = bestOf(candidates)
  if (!best) return `No ${object.name} records: the page has no table with rows.`
  const against = best.evidence.filter(({ points }) => points <= 0).sort((a, b) => a.points - b.points)
  const weakest =
    against.length > 0 ? against : best.evidence.filter(({ id }) => id === 'explained' || id === 'density')
  const which =
    candidates.length > 1
      ? `Of ${candidates.length} tables, number ${candidates.indexOf(best) + 1} comes closest`
      : 'The page has one table'
  return `No ${object.name} records. ${which}, but ${list(weakest.slice(0, 2).map(({ reason }) => reason))}.`
}

function ownWarnings({ candidate, mapping, surroundings, warnings }: Listing, given: Choice['mapping']): string[] {
  const { recognizer } = candidate.profile
  const doubts = [...candidate.assignment.doubts].filter(([name]) => !given?.has(name)).map(([, doubt]) => doubt)
  const inMenus = recognizer.ontology.attributes
    .filter((set) => set.frame.shared && !mapping.has(set.name) && !given?.has(set.name))
    .flatMap((set) => surroundings.menus.flatMap((text) => extractableAround(text, set, recognizer)).slice(0, 1))
    .map(({ set, value }) => `${set.name} is left empty: ${quote(String(value))} is only in the site's navigation.`)
  return [...doubts, ...warnings, ...inMenus]
}

export function listingWarnings(
  listings: readonly Listing[],
  candidates: readonly Candidate[],
  choice: Choice,
): string[] {
  const numberOf = (candidate: Candidate): number => candidates.indexOf(candidate) + 1
  const unread = candidates
    .filter(
      (other) =>
        choice.table === undefined &&
        holdsRecords(other) &&
        !listings.some(({ candidate }) => overlap(candidate, other)),
    )
    .map(
      (other) =>
        `Table ${numberOf(other)} (${plural(other.reading.rows.length, 'row')}) may also hold records, and is not read. Ask for it by its number (--table).`,
    )
  const numbers = list(
    listings
      .map(({ candidate }) => numberOf(candidate))
      .sort((a, b) => a - b)
      .map(String),
  )
  const several =
    listings.length > 1
      ? [`Tables ${numbers} hold records in different columns. Each is read with a mapping of its own.`]
      : []
  return [...several, ...unread, ...unique(listings.flatMap((listing) => ownWarnings(listing, choice.mapping)))]
}
