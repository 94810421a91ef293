/** What `extract` reads, whether it comes from the command line or from a project. */
import { amongThoseOf, wholesOf } from '../src-core/export/followed-sources'
import { failedResult, type RecordForm, type SourceResult } from '../src-core/export/results'
import type { ExportSettings } from '../src-core/export/settings'
import type { SiteResult } from '../src-core/export/source-result'
import type { TargetSchema } from '../src-core/ontology/target-schema'
import { messageOf, type Engine } from '../src-node/engine'
import { listSources } from '../src-node/sources'
import { forEachSource } from './loading'
import { setupFrom, type SetupFlags } from './options'
import { fail, warn } from './terminal'

export interface Input {
  schema: TargetSchema
  sources: { name: string; read(form: RecordForm): Promise<SiteResult> }[]
  /** The files that are read, which no output may replace. */
  files: string[]
  /** How to export, where the flags do not say. */
  settings?: ExportSettings
}

export async function namedInput(names: string[], flags: SetupFlags, engine: Engine): Promise<Input> {
  const setup = await setupFrom(flags, engine)
  const schema = await engine.run('schema', setup)
  const sources = await listSources(names)
  return {
    schema,
    sources: sources.map((source) => ({
      name: source.name,
      read: (form) => engine.run('extract', source, setup, form),
    })),
    files: [flags.ontology, ...sources.map(({ name }) => name), flags.mapping ?? [], flags.wrapper ?? []].flat(),
  }
}

export async function readAll({ sources }: Input, form: RecordForm, engine: Engine): Promise<SourceResult[]> {
  const results: SiteResult[] = []
  await forEachSource(sources, engine, async ({ name, read }, done) => {
    const result = await read(form).catch((error) => ({
      ...failedResult(name, messageOf(error)),
      start: '',
      followed: [],
    }))
    done()
    if (result.status === 'error') fail(result.warnings[0]!, name)
    else warn(name, result.warnings)
    results.push(result)
  })
  const wholes = wholesOf(results.map((result) => ({ ...result, records: result.records.length })))
  return results.map((result, index) => {
    const whole = results[wholes[index] ?? -1]
    if (!whole) return result
    const warnings = [amongThoseOf(whole.source)]
    warn(result.source, warnings)
    return { source: result.source, status: 'none', records: [], mappings: {}, warnings }
  })
}
