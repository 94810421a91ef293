/** Locates the table of interest (section 3): scores every reading of every table, and keeps the scores to show. */
import { maxBy, sum } from '../collections'
import { isMany } from '../ontology/model'
import { closest } from '../page/nodes'
import type { Page } from '../page/page'
import { headingAbove, type Outline } from '../page/passages'
import type { Recognizer } from '../recognize/recognizer'
import { readTables } from '../tables/page-tables'
import { bestDistinct, readingsOf } from '../tables/readings'
import type { Reading } from '../tables/source-relation'
import type { Vocabulary } from '../tables/vocabulary'
import { LOCATION } from '../weights'
import { vocabularyOf } from './headers'
import { inferFromTable, withSurroundings, type Inference } from './infer'
import { EVIDENCE } from './location-evidence'
import { profileOf, type Profile } from './profile'
import { isTitle, surroundingsOf } from './sources'

export interface ScoredEvidence {
  id: string
  points: number
  reason: string
}

export interface Candidate extends Inference {
  reading: Reading
  profile: Profile
  score: number
  evidence: ScoredEvidence[]
}

export interface Location {
  /** The best reading of each table, in document order. Users know them by their position here, from 1. */
  candidates: Candidate[]
  outline: Outline
  warnings: string[]
}

function assess(
  reading: Reading,
  page: Page,
  outline: Outline,
  recognizer: Recognizer,
  vocabulary: Vocabulary,
): Candidate {
  const { ontology } = recognizer
  const profile = profileOf(reading, recognizer)
  const inference = inferFromTable(profile)
  const heading = headingAbove(outline, outline.extents.get(reading.nodes[0]!)!.start)
  const titles = [...reading.caption, ...(heading ? [heading] : [])].map(({ text }) => text).concat(page.title)
  // A heading may give what the table lacks, but only to a table that has something of its own.
  const hasValues = ontology.attributes.some((set) => !isMany(set) && inference.mapping.has(set.name))
  const near = hasValues ? surroundingsOf(reading, outline).lines.filter(({ place }) => isTitle(place)) : []
  const mapping = withSurroundings(inference, near, profile)
  const subject = { ...inference, mapping, reading, profile, ontology, vocabulary, titles }
  const evidence = (Object.keys(EVIDENCE) as (keyof typeof EVIDENCE)[]).map((id) => {
    const { amount, reason } = EVIDENCE[id](subject)
    return { id, points: amount * LOCATION.weights[id], reason }
  })
  return {
    ...inference,
    reading,
    profile,
    score: sum(evidence.map(({ points }) => points)),
    evidence: evidence.filter(({ reason }) => reason),
  }
}

export const holdsRecords = ({ score }: Candidate): boolean => score >= LOCATION.threshold

const merit = (candidate: Candidate): number =>
  candidate.score + (holdsRecords(candidate) ? LOCATION.length * Math.log10(candidate.reading.rows.length) : 0)

export function encloses(outer: Candidate, inner: Candidate): boolean {
  const nodes = new Set(outer.reading.nodes)
  return closest(inner.reading.nodes[0], (node) => nodes.has(node)) !== undefined
}

/** Tables of details, one in each row of a listing, make a listing too, but one that lacks the rest of each row. */
function demoteInner(candidate: Candidate, listings: readonly Candidate[]): Candidate {
  const isOuter = (other: Candidate): boolean =>
    other !== candidate &&
    other.reading.rows.length >= candidate.reading.rows.length &&
    other.mapping.size >= candidate.mapping.size &&
    encloses(other, candidate)
  if (!holdsRecords(candidate) || !listings.some(isOuter)) return candidate
  const inner = { id: 'inner', points: LOCATION.inner, reason: 'it lies inside the records of another listing' }
  return { ...candidate, score: candidate.score + inner.points, evidence: [...candidate.evidence, inner] }
}

export function locate(page: Page, recognizer: Recognizer): Location {
  const vocabulary = vocabularyOf(recognizer)
  const pageTables = readTables(page, vocabulary)
  const { outline, warnings } = pageTables
  const assessed = readingsOf(pageTables, vocabulary)
    .filter(({ rows, columns }) => rows.length > 0 && columns.length > 0)
    .map((reading) => assess(reading, page, outline, recognizer, vocabulary))
  const candidates = bestDistinct(assessed, ({ reading }) => reading, merit)
  const listings = candidates.filter((candidate) => holdsRecords(candidate) && !candidate.reading.layout)
  return { candidates: candidates.map((candidate) => demoteInner(candidate, listings)), outline, warnings }
}

/** The likeliest candidate, whether or not it is good enough. */
export const bestOf = (candidates: readonly Candidate[]): Candidate | undefined => maxBy(candidates, merit)
