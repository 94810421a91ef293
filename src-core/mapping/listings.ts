/** Chooses which of a page's candidates to read, and reads them. */
import { MissingColumnError } from '../algebra/relation'
import { isPresent, share } from '../common/collections'
import { InputError } from '../common/errors'
import { LIMITS } from '../common/limits'
import { isSingle } from '../ontology/model'
import { LOCATION } from '../common/weights'
import { plural } from '../common/wording'
import { withAddresses } from './addresses'
import type { Candidate } from './candidate'
import { hasMadeUpNames } from './format-1/made-up-names'
import { countingWarnings, fitGiven } from './given'
import { withSurroundings } from './infer'
import { bestOf, encloses, holdsRecords, type Location } from './location'
import type { AttributeMapping, Mapping } from './mapping'
import type { GivenMapping } from './mapping-file'
import { evaluateMapping, type Evaluation } from './records'
import { surroundingsOf, type Surroundings } from './sources'
import { ELSEWHERE } from './stored-columns'

/** A candidate with its whole mapping, evaluated. */
export interface Listing extends Evaluation {
  candidate: Candidate
  surroundings: Surroundings
  mapping: Mapping
}

export interface Choice {
  /** Read the candidate with this number, from 1, whatever its score. Default: the best, and others as good. */
  table?: number
  /** `table` comes from another page's approval, so other tables on this page are still worth a warning. */
  inherited?: boolean
  /** Use these expressions in place of inferred ones. */
  mapping?: GivenMapping
  /** Evaluate only these attributes, and what it takes to tell the records. Default: all. */
  wanted?: readonly string[]
}

const COMPARED_RECORDS = 200
const OTHER_CARDS =
  'the mapping file does not fit: it was made for cards with other fields than those of this page. Without it, a mapping is inferred'

export function withGiven(inferred: Mapping, given: GivenMapping['expressions'] | undefined): Mapping {
  const mapping = new Map<string, AttributeMapping>(inferred)
  for (const [name, expression] of given ?? []) {
    if (expression)
      mapping.set(name, { expression, columns: [], reasons: ['it is given in the mapping file'], given: true })
    else mapping.delete(name)
  }
  return mapping
}

export const overlap = (a: Candidate, b: Candidate): boolean => encloses(a, b) || encloses(b, a)

function listingOf(
  found: Candidate,
  { candidates, outline }: Location,
  { mapping: file, wanted }: Choice,
  isLastResort = false,
): Listing {
  const { profile } = found
  const {
    reading = found.reading,
    expressions: given,
    warnings = [],
    counted = [],
  } = file ? fitGiven(file, found.reading, profile.recognizer, isLastResort) : {}
  // Columns that only the file has a use for come last, and leave the candidate's own as they are.
  const candidate = Object.assign(found, { reading })
  const rivals = candidates.filter((other) => holdsRecords(other) && !overlap(other, candidate))
  const surroundings = surroundingsOf(
    reading,
    outline,
    rivals.map((other) => other.reading),
  )
  const inferred = withAddresses(
    reading.subject ? candidate.mapping : withSurroundings(candidate, surroundings.lines, profile),
    profile,
  )
  const mapping = withGiven(inferred, given)
  // Whether a second listing repeats this one is told by all their values.
  const evaluation = evaluateMapping(
    mapping,
    reading,
    surroundings.lines,
    profile.recognizer,
    rivals.length > 0 ? undefined : wanted,
  )
  return {
    candidate,
    surroundings,
    mapping: new Map([...mapping].filter(([name]) => evaluation.attributes.has(name))),
    ...evaluation,
    warnings: [...warnings, ...countingWarnings(counted, inferred, evaluation), ...evaluation.warnings],
  }
}

/** A given mapping is itself evidence: the best table that has its columns is taken, even with a low score. */
function listingForMapping(location: Location, given: GivenMapping, wanted: Choice['wanted']): Listing[] {
  let misfit: MissingColumnError | undefined
  let remaining = location.candidates
  for (let candidate = bestOf(remaining); candidate; candidate = bestOf(remaining)) {
    try {
      const emptied = { expressions: new Map([...given.expressions].filter(([, expression]) => expression === null)) }
      return withCompanions(listingOf(candidate, location, { mapping: given, wanted }), location, emptied)
    } catch (error) {
      if (!(error instanceof MissingColumnError)) throw error
      if (holdsRecords(candidate)) misfit ??= error
      // Any cards have a "Column 5", so that is no reason to prefer them to a page's records.
      const mayFit = (other: Candidate): boolean =>
        !misfit || holdsRecords(other) || !hasMadeUpNames(given, other.reading)
      remaining = remaining.filter((other) => other !== candidate && mayFit(other))
    }
  }
  const best = bestOf(location.candidates)
  if (!misfit || !best) return []
  if (!hasMadeUpNames(given, best.reading))
    throw misfit.column.endsWith(ELSEWHERE) ? new MissingColumnError(OTHER_CARDS, misfit.column) : misfit
  return [listingOf(best, location, { mapping: given, wanted }, true)]
}

/** Whether a listing mostly shows again, as a box of highlights does, records that another has. */
function repeats(listing: Listing, other: Listing): boolean {
  const common = [...listing.attributes.values()].filter(({ set }) => isSingle(set) && other.attributes.has(set.name))
  const keyOf = ({ attributes }: Listing, row: number): string =>
    common
      .map(({ set }) => String(attributes.get(set.name)!.values[row]?.[0]?.canonical).toLowerCase().split(' ')[0])
      .join()
  const known = new Set(other.rows.map((row) => keyOf(other, row)))
  return share(listing.rows.slice(0, COMPARED_RECORDS), (row) => known.has(keyOf(listing, row))) >= 0.5
}

/** Adds the page's other tables that are as good as the first and do not repeat it, each with a mapping of its own. */
function withCompanions(first: Listing, location: Location, given: GivenMapping | undefined): Listing[] {
  const { reading, score } = first.candidate
  const isAsGood = (other: Candidate): boolean =>
    holdsRecords(other) &&
    reading.kind === 'table' &&
    other.reading.kind === 'table' &&
    other.score >= score - LOCATION.companion
  const listings = [first]
  for (const candidate of location.candidates.filter(isAsGood).slice(0, LIMITS.listings)) {
    if (listings.some((listing) => overlap(listing.candidate, candidate))) continue
    const companion = listingOf(candidate, location, { mapping: given })
    if (!listings.some((listing) => repeats(companion, listing))) listings.push(companion)
  }
  return listings
}

function bestListings(location: Location, choice: Choice): Listing[] {
  const best = bestOf(location.candidates)
  return best && holdsRecords(best) ? withCompanions(listingOf(best, location, choice), location, choice.mapping) : []
}

/** The best listing comes first. */
export function chooseListings(location: Location, choice: Choice): Listing[] {
  const { table, mapping, wanted } = choice
  if (table !== undefined) {
    const asked = location.candidates[table - 1]
    if (!asked)
      throw new InputError(`there is no table ${table}: the page has ${plural(location.candidates.length, 'table')}`)
    return [listingOf(asked, location, choice)]
  }
  return mapping && [...mapping.expressions.values()].some(isPresent)
    ? listingForMapping(location, mapping, wanted)
    : bestListings(location, choice)
}
