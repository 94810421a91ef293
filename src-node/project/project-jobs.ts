/** What the worker does for a project. */
import { InputError } from '../../src-core/errors'
import type { RecordForm } from '../../src-core/export/results'
import { siteResult, type SiteResult } from '../../src-core/export/source-result'
import type { Ontology } from '../../src-core/ontology/model'
import { targetSchema } from '../../src-core/ontology/target-schema'
import type { Decisions } from '../../src-core/review/decisions'
import type { Reviewed } from '../../src-core/review/reviewed'
import type { Revision } from '../../src-core/review/revision-schema'
import { revise } from '../../src-core/review/revisions'
import type { LoadedPage } from '../../src-core/site/loader'
import { extractSite } from '../../src-core/site/site-extraction'
import { summaryOf, type Summary } from '../../src-core/views/overview'
import { pageOf, type PageQuestion, type PageView } from '../../src-core/views/page-marks'
import { answer } from '../../src-core/views/queries'
import { RecordTable, type RecordsAnswer, type RecordsRequest } from '../../src-core/views/records'
import { plural } from '../../src-core/wording'
import { openLoader, type Supervision } from '../loaders/open-loader'
import { DEFAULT_SETTINGS, type LoadSettings, type OpenLoader } from '../loaders/settings'
import { CompiledOntology, createOntologyJobs, type OntologyJobs } from './ontology-jobs'
import { recording, snapshotTime } from './snapshots'
import { siteOptions, SourceCache } from './source-cache'
import type { OntologyRef, SourceJob } from './source-job'

export interface ReadingWish {
  /** Its first page, as the user has it in the browser. */
  seed?: LoadedPage
  /** Replace the earlier copy even with one that has less. */
  force?: boolean
}

export interface ProjectJobs extends OntologyJobs {
  /** Reads a source from where it is, into its snapshot. */
  snapshot(job: SourceJob, how: ReadingWish): Promise<void>
  summary(job: SourceJob): Promise<Summary>
  ask(job: SourceJob, question: string, args: unknown): Promise<unknown>
  page(job: SourceJob, question: PageQuestion): Promise<PageView | undefined>
  revise(job: SourceJob, revision: Revision, stem: string): Promise<Decisions>
  records(ontology: OntologyRef, jobs: SourceJob[], request: RecordsRequest): Promise<RecordsAnswer>
  /** A source with no snapshot is read from where it is, under `loading`. */
  result(job: SourceJob, form: RecordForm, loading?: LoadSettings): Promise<SiteResult>
  forgetAllBut(ids: string[]): void
}

export function createProjectJobs(supervision: () => Supervision): ProjectJobs {
  let loading = DEFAULT_SETTINGS
  const compiled = new CompiledOntology()
  let table: { of: Reviewed[]; ontology: Ontology; records: RecordTable } | undefined

  const open = (job: SourceJob): Promise<OpenLoader> =>
    openLoader({ name: job.location }, { ...loading, browser: job.browser }, supervision())
  const cache = new SourceCache(open)
  const reviewed = (job: SourceJob): Promise<Reviewed> => cache.reviewed(job, compiled.of(job.ontology))

  /** A source that is read again keeps its earlier copy unless the new one is whole, and has records if that had. */
  async function snapshot(job: SourceJob, { seed, force }: ReadingWish): Promise<void> {
    const ontology = compiled.of(job.ontology)
    const live = await open(job)
    const load: OpenLoader['load'] = async (request) => (seed && request.from === undefined ? seed : live.load(request))
    const loader = recording({ ...live, load }, job.snapshot!)
    const { main, unmapped } = await extractSite(loader.start, loader, ontology, await siteOptions(job)).finally(() =>
      live.close?.(),
    )
    if (snapshotTime(job.snapshot!) && !seed && !force) {
      if (supervision().signal.aborted) throw new InputError('reading was cancelled')
      const lost = loader.lost()
      if (lost.length > 0)
        throw new InputError(`${plural(lost.length, 'page')} that it had could not be read now, such as ${lost[0]}`)
      const earlier = main || unmapped.length > 0 ? undefined : await reviewed(job).catch(() => undefined)
      cache.keepOnly([])
      if (earlier?.main) throw new InputError('it has no records now. It may need a login, or a search in the browser')
    }
    loader.keep()
  }

  async function records(ref: OntologyRef, jobs: SourceJob[], request: RecordsRequest): Promise<RecordsAnswer> {
    const sources: { id: string; reviewed: Reviewed }[] = []
    for (const job of jobs) sources.push({ id: job.id, reviewed: await reviewed(job) })
    const [ontology, of] = [compiled.of(ref), sources.map((source) => source.reviewed)]
    if (table?.ontology !== ontology || table.of.length !== of.length || table.of.some((one, at) => one !== of[at]))
      table = { of, ontology, records: new RecordTable(sources, targetSchema(ontology)) }
    return table.records.answer(request)
  }

  return {
    ...createOntologyJobs(compiled, (job, other) => (other ? cache.tried(job, other) : reviewed(job))),
    snapshot,
    records,
    summary: async (job) => ({ ...summaryOf(await reviewed(job)), effect: cache.effectOn(job) }),
    ask: async (job, question, args) => answer(await reviewed(job), question, args),
    async page(job, question) {
      const source = await reviewed(job)
      return pageOf(source, source.listings[question.listing], question)
    },
    revise: async (job, revision, stem) => revise(await reviewed(job), revision, stem),
    async result(job, form, settings = DEFAULT_SETTINGS) {
      loading = settings
      return siteResult(job.address, await reviewed(job), form)
    },
    forgetAllBut: (ids) => cache.keepOnly(ids),
  }
}
