/** The engine's main path: from a page and an ontology to a located table, its mapping and its records. */
import { extractableAround } from './algebra/extract'
import { MissingColumnError } from './algebra/relation'
import { count, isPresent } from './collections'
import { InputError } from './errors'
import { withSurroundings } from './mapping/infer'
import { bestOf, holdsRecords, locate, type Candidate, type Location } from './mapping/location'
import type { AttributeMapping, Mapping } from './mapping/mapping'
import type { GivenMapping } from './mapping/mapping-file'
import { evaluateMapping, type Evaluation } from './mapping/records'
import { surroundingsOf, type Surroundings } from './mapping/sources'
import type { Ontology } from './ontology/model'
import { hiddenRowsWarning, revealRows, type Revealed } from './page/hidden'
import { closest } from './page/nodes'
import { readPage, type PageInput } from './page/page'
import { createRecognizer, type Recognizer } from './recognize/recognizer'
import { list, plural, quote } from './wording'

export interface ExtractOptions {
  /** Also read rows that the page hides. Default: false. */
  includeHidden?: boolean
  /** Read the candidate with this number, from 1, whatever its score. Default: the best one. */
  table?: number
  /** Use these expressions in place of inferred ones. */
  mapping?: GivenMapping
}

export interface Listing extends Evaluation {
  candidate: Candidate
  surroundings: Surroundings
  mapping: Mapping
}

export interface Extraction {
  ontology: Ontology
  candidates: Candidate[]
  /** Undefined if the page has no such records. A warning then says why. */
  listing: Listing | undefined
  warnings: string[]
}

function withGiven(inferred: Mapping, given: GivenMapping | undefined): Mapping {
  const mapping = new Map<string, AttributeMapping>(inferred)
  for (const [name, expression] of given ?? []) {
    if (expression) mapping.set(name, { expression, columns: [], reasons: ['it is given in the mapping file'] })
    else mapping.delete(name)
  }
  return mapping
}

function listingOf(candidate: Candidate, { candidates, outline }: Location, given: GivenMapping | undefined): Listing {
  const { reading, profile } = candidate
  const isRival = (other: Candidate): boolean => holdsRecords(other) && other.reading.layout === undefined
  const surroundings = surroundingsOf(
    reading,
    outline,
    candidates.filter(isRival).map((other) => other.reading),
  )
  const mapping = withGiven(withSurroundings(candidate.mapping, surroundings.lines, profile), given)
  return {
    candidate,
    surroundings,
    mapping,
    ...evaluateMapping(mapping, reading, surroundings.lines, profile.recognizer),
  }
}

/** A given mapping is itself evidence: the best table that has its columns is taken, even with a low score. */
function listingForMapping(location: Location, given: GivenMapping): Listing | undefined {
  let misfit: MissingColumnError | undefined
  const remaining = [...location.candidates]
  for (let candidate = bestOf(remaining); candidate; candidate = bestOf(remaining)) {
    try {
      return listingOf(candidate, location, given)
    } catch (error) {
      if (!(error instanceof MissingColumnError)) throw error
      if (holdsRecords(candidate)) misfit ??= error
      remaining.splice(remaining.indexOf(candidate), 1)
    }
  }
  if (misfit) throw misfit
  return undefined
}

function chooseListing(location: Location, { table, mapping }: ExtractOptions): Listing | undefined {
  const { candidates } = location
  if (table !== undefined) {
    const asked = candidates[table - 1]
    if (!asked) throw new InputError(`there is no table ${table}: the page has ${plural(candidates.length, 'table')}`)
    return listingOf(asked, location, mapping)
  }
  if (mapping && [...mapping.values()].some(isPresent)) return listingForMapping(location, mapping)
  const best = bestOf(candidates)
  return best && holdsRecords(best) ? listingOf(best, location, mapping) : undefined
}

function whyNone({ candidates }: Location, { object }: Ontology): string {
  const best = bestOf(candidates)
  if (!best) return `No ${object.name} records: the page has no table with rows.`
  const against = best.evidence.filter(({ points }) => points <= 0).sort((a, b) => a.points - b.points)
  const reasons = (
    against.length > 0 ? against : best.evidence.filter(({ id }) => id === 'explained' || id === 'density')
  ).slice(0, 2)
  const which =
    candidates.length > 1
      ? `Of ${candidates.length} tables, number ${candidates.indexOf(best) + 1} comes closest, but`
      : 'The page has one table, but'
  return `No ${object.name} records. ${which} ${list(reasons.map(({ reason }) => reason))}.`
}

function listingWarnings(
  { candidate, mapping, surroundings, warnings }: Listing,
  { candidates }: Location,
  options: ExtractOptions,
): string[] {
  const { recognizer } = candidate.profile
  const doubts = [...candidate.assignment.doubts]
    .filter(([name]) => !options.mapping?.has(name))
    .map(([, doubt]) => doubt)
  const encloses = ({ reading }: Candidate, inner: Candidate): boolean =>
    !!closest(inner.reading.nodes[0], (node) => reading.nodes.includes(node))
  const others = candidates
    .filter(
      (other) =>
        options.table === undefined &&
        holdsRecords(other) &&
        !encloses(other, candidate) &&
        !encloses(candidate, other),
    )
    .map(
      (other) =>
        `Table ${candidates.indexOf(other) + 1} also seems to hold records (${plural(other.reading.rows.length, 'row')}), in other columns. It is not read; ask for it by its number.`,
    )
  const inMenus = recognizer.ontology.attributes
    .filter((set) => set.frame.shared && !mapping.has(set.name) && !options.mapping?.has(set.name))
    .flatMap((set) => surroundings.menus.flatMap((text) => extractableAround(text, set, recognizer)).slice(0, 1))
    .map(({ set, value }) => `${set.name} is left empty: ${quote(String(value))} is only in the site's navigation.`)
  return [...others, ...doubts, ...warnings, ...inMenus]
}

/** How many hidden rows would be part of the listing if they were shown. */
function hiddenRecordRows(revealed: Revealed, recognizer: Recognizer, options: ExtractOptions): number {
  const { candidates } = locate(revealed.page, recognizer)
  const read = candidates.filter((candidate, index) => holdsRecords(candidate) || index + 1 === options.table)
  const nodes = new Set(read.flatMap(({ reading }) => reading.nodes))
  return count([...revealed.rows], (row) => closest(row, (node) => nodes.has(node)))
}

/** Throws an InputError if the page cannot be read, or a given mapping does not fit it. */
export function extractRecords(input: PageInput, ontology: Ontology, options: ExtractOptions = {}): Extraction {
  const recognizer = createRecognizer(ontology)
  const shown = readPage(input)
  const revealed = revealRows(shown)
  const location = locate(revealed && options.includeHidden ? revealed.page : shown, recognizer)
  const chosen = chooseListing(location, options)
  const listing = chosen?.rows.length ? chosen : undefined
  const warnings = [
    ...shown.warnings,
    ...location.warnings,
    ...hiddenRowsWarning(revealed && !options.includeHidden ? hiddenRecordRows(revealed, recognizer, options) : 0),
    ...(listing ? listingWarnings(listing, location, options) : [whyNone(location, ontology)]),
  ]
  return { ontology, candidates: location.candidates, listing, warnings }
}
