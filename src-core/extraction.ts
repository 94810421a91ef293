/** The engine's main path: from a page and an ontology to the located tables, their mappings and their records. */
import { count } from './collections'
import { chooseListings, type Choice, type Listing } from './mapping/listings'
import { holdsRecords, locate, type Candidate } from './mapping/location'
import { listingWarnings, whyNone } from './mapping/warnings'
import type { Ontology } from './ontology/model'
import { hiddenRowsWarning, revealRows, type Revealed } from './page/hidden'
import { closest } from './page/nodes'
import { readPage, type PageInput } from './page/page'
import { createRecognizer, type Recognizer } from './recognize/recognizer'

export interface ExtractOptions extends Choice {
  /** Also read rows that the page hides. Default: false. */
  includeHidden?: boolean
}

export interface Extraction {
  ontology: Ontology
  candidates: Candidate[]
  /** In page order; on most pages there is one. If there is none, a warning says why. */
  listings: Listing[]
  /** The best of them. */
  main: Listing | undefined
  warnings: string[]
}

/** How many hidden rows would be part of a listing if they were shown. */
function hiddenRecordRows(revealed: Revealed, recognizer: Recognizer, { table }: Choice): number {
  const read = locate(revealed.page, recognizer).candidates.filter(
    (candidate, index) => holdsRecords(candidate) || index + 1 === table,
  )
  const nodes = new Set(read.flatMap(({ reading }) => reading.nodes))
  return count([...revealed.rows], (row) => closest(row, (node) => nodes.has(node)))
}

/** Throws an InputError if the page cannot be read, or a given mapping does not fit it. */
export function extractRecords(input: PageInput, ontology: Ontology, options: ExtractOptions = {}): Extraction {
  const recognizer = createRecognizer(ontology)
  const shown = readPage(input)
  const revealed = revealRows(shown)
  const location = locate(revealed && options.includeHidden ? revealed.page : shown, recognizer)
  const { candidates } = location
  const chosen = chooseListings(location, options).filter(({ rows }) => rows.length > 0)
  const warnings = [
    ...shown.warnings,
    ...location.warnings,
    ...hiddenRowsWarning(revealed && !options.includeHidden ? hiddenRecordRows(revealed, recognizer, options) : 0),
    ...(chosen.length > 0 ? listingWarnings(chosen, candidates, options) : [whyNone(candidates, ontology, options)]),
  ]
  const listings = chosen.toSorted((a, b) => candidates.indexOf(a.candidate) - candidates.indexOf(b.candidate))
  return { ontology, candidates, listings, main: chosen[0], warnings }
}
