/** One way to read a part of a page as records, with its mapping and its score. */
import { sum } from '../common/collections'
import type { Element } from '../page/nodes'
import type { Reading } from '../readings/source-relation'
import type { Measures } from '../structure/evidence/measures'
import type { Inference } from './infer'
import type { Finding } from './location-evidence'
import type { Profile } from './profile'

export interface ScoredEvidence {
  id: string
  points: number
  reason: string
}

export interface Weighing {
  score: number
  evidence: ScoredEvidence[]
  /** How much it has of each kind of evidence, as the fitter reads it. */
  measures: Measures
}

export interface Candidate extends Inference, Weighing {
  reading: Reading
  /** The reading's elements. */
  nodes: ReadonlySet<Element>
  profile: Profile
}

export function weighEvidence<Of>(
  measured: Readonly<Record<string, (of: Of) => Finding>>,
  weights: Measures,
  of: Of,
): Weighing {
  const evidence = Object.entries(measured).map(([id, measure]) => {
    const { amount, reason } = measure(of)
    return { id, amount, points: amount * (weights[id] ?? 0), reason }
  })
  return {
    score: sum(evidence.map(({ points }) => points)),
    evidence: evidence.flatMap(({ id, points, reason }) => (reason ? { id, points, reason } : [])),
    measures: Object.fromEntries(evidence.map(({ id, amount }) => [id, amount])),
  }
}
