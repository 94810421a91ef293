/** In the worker: each source's extraction and its review, kept for as long as what they were made from stays the same. */
import type { Ontology } from '../../src-core/ontology/model'
import { knownTables } from '../../src-core/review/in-force'
import { applyDecisions, type Reviewed } from '../../src-core/review/reviewed'
import { extractSite, type SiteExtraction, type SiteOptions } from '../../src-core/site/site-extraction'
import type { OpenLoader } from '../loaders/settings'
import { replaying, snapshotTime } from './snapshots'
import type { SourceJob } from './source-job'

interface Kept {
  ontology: Ontology
  key: string
  extraction: SiteExtraction
  decided?: { key: string; reviewed: Reviewed }
}

export const siteOptions = ({ follow, includeHidden, decisions, site }: SourceJob): SiteOptions => ({
  follow,
  includeHidden,
  choice: decisions.review.table,
  known: knownTables(decisions, site),
})

/** An approval matters to the extraction only if it could make it read another table than the one that it does. */
function keyOf(job: SourceJob, takenAt: number | undefined, { candidates, listings, first }: SiteExtraction): string {
  const { known = [], ...options } = siteOptions(job)
  const unsure = candidates.filter(
    (one) => first.location.chosen || !listings.some(({ candidate }) => candidate === one),
  )
  const telling = known.flatMap(
    ({ choice, matches }): unknown => choice ?? unsure.flatMap(({ reading }, at) => (matches(reading) ? at : [])),
  )
  return JSON.stringify([job.location, job.snapshot, takenAt, options, options.choice ?? telling])
}

export class SourceCache {
  private readonly kept = new Map<string, Kept>()

  /** `open` gives the loader of a source that has no snapshot. */
  constructor(private readonly open: (job: SourceJob) => Promise<OpenLoader>) {}

  keepOnly(ids: readonly string[]): void {
    for (const id of this.kept.keys()) if (!ids.includes(id)) this.kept.delete(id)
  }

  async reviewed(job: SourceJob, ontology: Ontology): Promise<Reviewed> {
    // Noted first: the snapshot may be replaced while this one is being extracted.
    const takenAt = job.snapshot === undefined ? undefined : snapshotTime(job.snapshot)
    let kept = this.kept.get(job.id)
    if (kept?.ontology !== ontology || kept.key !== keyOf(job, takenAt, kept.extraction)) {
      this.kept.delete(job.id)
      const loader = takenAt ? replaying(job.snapshot!) : await this.open(job)
      const extraction = await extractSite(loader.start, loader, ontology, siteOptions(job)).finally(() =>
        loader.close?.(),
      )
      this.kept.set(job.id, (kept = { ontology, extraction, key: keyOf(job, takenAt, extraction) }))
    }
    const key = JSON.stringify(job.decisions)
    if (kept.decided?.key !== key)
      kept.decided = { key, reviewed: applyDecisions(kept.extraction, job.decisions, job.site) }
    return kept.decided.reviewed
  }
}
