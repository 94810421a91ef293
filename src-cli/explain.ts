/** `tablewright explain`: why a table was chosen, and each mapping step by step. */
import type { Command } from 'commander'
import { messageOf } from '../src-core/common/errors'
import type { Engine } from '../src-node/engine/engine'
import { withOntologyChosen } from '../src-node/sources/input'
import { samplesOf } from '../src-node/sources/site-samples'
import { listSources } from '../src-node/sources/sources'
import { explanationText } from './explanation-text'
import { setupFrom, SOURCE_HELP, withExamples, withSetupOptions, type SetupFlags } from './options'
import { forEachSource } from './progress'
import { fail, print, printable, warn } from './terminal'

async function explain(names: string[], flags: SetupFlags, engine: Engine): Promise<void> {
  const sources = await listSources(names)
  const setup = await withOntologyChosen(await setupFrom(flags, engine), sources, engine)
  await engine.run('schema', setup)
  const samples = samplesOf(sources)
  await forEachSource(sources, engine, async (source, done) => {
    try {
      const report = await engine
        .run('report', source, setup, { run: 'explain', sample: samples[sources.indexOf(source)]! })
        .finally(done)
      print(printable(explanationText(source.name, report)))
      warn(source.name, report.warnings)
    } catch (error) {
      fail(messageOf(error), source.name)
    }
  })
}

export function addExplain(program: Command, engine: Engine): void {
  const command = program
    .command('explain')
    .description('show why a table was chosen, and each mapping step by step')
    .argument('<source...>', SOURCE_HELP)
  withSetupOptions(command).action((names: string[], flags: SetupFlags) => explain(names, flags, engine))
  withExamples(command, [
    ['tablewright explain stock.html --ontology car-ads', 'every table with its evidence, then the mappings'],
    ['tablewright explain stock.html --ontology car-ads --table 3', 'how another table would be mapped'],
  ])
}
