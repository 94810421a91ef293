/** The sources of `extract` and `query`, from the command line or from a project, read with a progress line. */
import { Option, type Command } from 'commander'
import type { RecordForm } from '../src-core/export/results'
import type { SiteResult } from '../src-core/export/source-result'
import type { Engine } from '../src-node/engine'
import { namedInput, resultOf, withoutParts, type Input } from '../src-node/input'
import { listSources } from '../src-node/sources'
import { forEachSource, loadSettingsFrom } from './loading'
import { setupFrom, type SetupFlags } from './options'
import { fail, warn } from './terminal'

export interface InputFlags extends SetupFlags {
  project?: string
}

export const withProjectOptions = (command: Command): Command =>
  command
    .addOption(
      new Option(
        '--project <folder>',
        "read a project's saved pages as its window does; with sources, use its approved mappings on them",
      ).conflicts(['ontology', 'mapping', 'wrapper', 'table', 'form', 'ocr']),
    )
    .option('--read-missing', 'with --project: read sources that have no saved copy from their addresses')

export async function inputFrom(names: string[], flags: InputFlags, command: Command, engine: Engine): Promise<Input> {
  if (flags.project !== undefined) {
    const { projectInput } = await import('../src-node/project/project-input')
    const input = await projectInput(await listSources(names), flags, loadSettingsFrom(flags), engine)
    for (const message of input.damaged!) fail(message, flags.project)
    return input
  }
  if (flags.ontology === undefined) command.error("error: required option '--ontology <name|file>' not specified")
  if (names.length === 0) command.error("error: missing required argument 'source'")
  const setup = await setupFrom(flags, engine)
  return namedInput(await listSources(names), setup, engine)
}

export async function readTelling({ sources }: Input, form: RecordForm, engine: Engine): Promise<SiteResult[]> {
  const results: SiteResult[] = []
  await forEachSource(sources, engine, async (source, done) => {
    const result = await resultOf(source, form)
    done()
    if (result.status === 'error') fail(result.warnings[0]!, source.name)
    else warn(source.name, result.warnings)
    results.push(result)
  })
  const counted = withoutParts(results)
  for (const part of counted.filter((result, at) => result !== results[at])) warn(part.source, part.warnings)
  return counted
}
