/** What an extraction or a query reads, whether its sources are named or are a project's. */
import { randomUUID } from 'node:crypto'
import { InputError, messageOf } from '../../src-core/common/errors'
import type { ExportSettings } from '../../src-core/export/settings'
import type { ShownColumn } from '../../src-core/mapping/shown-columns'
import { failedResult, type RecordForm } from '../../src-core/mapping/results'
import type { TargetSchema } from '../../src-core/ontology/target-schema'
import { amongThoseOf, wholesOf } from '../../src-core/site/followed-sources'
import type { SiteResult } from '../../src-core/site/source-result'
import type { Engine } from '../engine/engine'
import type { Setup } from '../engine/jobs'
import { AUTO, bundledOntologies, ontologyPath } from '../ontologies/ontology-paths'
import { samplesOf } from './site-samples'
import { isWebAddress, type Source } from './sources'

export interface InputSource {
  name: string
  /** Nothing is fetched for it, whatever its name. */
  isArchived?: boolean | undefined
  read(form: RecordForm, engine: Engine): Promise<SiteResult>
}

export interface Input {
  schema: TargetSchema
  sources: InputSource[]
  /** The files that are read, which no output may replace. */
  files: string[]
  /** How to export, where the flags do not say. */
  settings?: ExportSettings
  /** The columns to export, if a person has arranged them. */
  columns?: ShownColumn[] | undefined
  /** Tells of files of the project that are passed over. */
  damaged?: string[]
}

const TRIED_SOURCES = 3

/** With the ontology that fits one of the first sources, if it is left to choose. */
export async function withOntologyChosen(setup: Setup, sources: readonly Source[], engine: Engine): Promise<Setup> {
  if (setup.ontologyPath !== AUTO || ontologyPath(AUTO)) return setup
  const paths = bundledOntologies().map((name) => ontologyPath(name)!)
  let failure: string | undefined
  for (const source of sources.slice(0, TRIED_SOURCES)) {
    const fit = await engine
      .run('fitting', source, paths, setup)
      .catch((error) => void (failure ??= `${source.name}: ${messageOf(error)}`))
    if (fit) return { ...setup, ontologyPath: paths[fit.index]! }
  }
  throw new InputError(
    failure ?? `no bundled ontology fits ${sources[0]?.name}. "tablewright lists" reads its lists with none`,
  )
}

export async function namedInput(sources: readonly Source[], wished: Setup, engine: Engine): Promise<Input> {
  const setup = await withOntologyChosen(wished, sources, engine)
  const [run, samples] = [randomUUID(), samplesOf(sources)]
  return {
    schema: await engine.run('schema', setup),
    sources: sources.map((source, at) => ({
      name: source.name,
      isArchived: source.isArchived,
      read: (form, on) => on.run('extract', source, setup, form, { run, sample: samples[at]! }),
    })),
    files: [
      setup.ontologyPath,
      ...sources.map(({ name }) => name),
      setup.mapping?.path ?? [],
      setup.wrapper ?? [],
    ].flat(),
  }
}

/** A worker takes as long to warm up as this many pages do, and has memory of its own. */
const [PAGES_A_WORKER, MOST_WORKERS] = [12, 4]

/** How many sources are read at a time, unless the user says. Saved pages wait for no site, so they get several cores. */
export function usualJobs(sources: readonly Pick<InputSource, 'name' | 'isArchived'>[], cores: number): number {
  const saved = sources.every(({ name, isArchived }) => isArchived || !isWebAddress(name)) ? sources.length : 0
  return Math.max(1, Math.min(cores, MOST_WORKERS, Math.floor(saved / PAGES_A_WORKER)))
}

/** A source that fails has its error as its result. */
export const resultOf = ({ name, read }: InputSource, form: RecordForm, engine: Engine): Promise<SiteResult> =>
  read(form, engine).catch((error) => ({
    ...failedResult(name, messageOf(error)),
    start: '',
    followed: [],
    linkedPages: 0,
  }))

/** A source that another one leads to gives no records of its own. */
export function withoutParts(
  results: readonly SiteResult[],
  counts = results.map(({ records }) => records.length),
): SiteResult[] {
  const wholes = wholesOf(results.map(({ start, followed }, at) => ({ start, followed, records: counts[at]! })))
  return results.map((result, index) => {
    const whole = results[wholes[index] ?? -1]
    return whole
      ? { ...result, status: 'none', records: [], mappings: {}, warnings: [amongThoseOf(whole.source)] }
      : result
  })
}

export async function readAll({ sources }: Input, form: RecordForm, engine: Engine): Promise<SiteResult[]> {
  const results: SiteResult[] = []
  for (const source of sources) results.push(await resultOf(source, form, engine))
  return withoutParts(results)
}
