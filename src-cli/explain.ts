/** `tablewright explain`: why a table was chosen, and each mapping step by step. */
import { Option, type Command } from 'commander'
import { messageOf, type Engine } from '../src-node/engine'
import { listSources } from '../src-node/sources'
import { explanationText } from './explanation-text'
import { setupFrom, SOURCE_HELP, withExamples, withSetupOptions, type SetupFlags } from './options'
import { fail, print, printable, warn } from './terminal'

interface Flags extends SetupFlags {
  format: 'text' | 'json'
}

async function explain(names: string[], flags: Flags, engine: Engine): Promise<void> {
  const setup = await setupFrom(flags, engine)
  await engine.run('schema', setup)
  const reports: unknown[] = []
  for (const source of await listSources(names)) {
    try {
      const report = await engine.run('report', source, setup)
      if (flags.format === 'json') reports.push({ source: source.name, ...report })
      else print(printable(explanationText(source.name, report)))
      warn(source.name, report.warnings)
    } catch (error) {
      fail(messageOf(error), source.name)
    }
  }
  if (flags.format === 'json') print(`${JSON.stringify({ sources: reports }, null, 2)}\n`)
}

export function addExplain(program: Command, engine: Engine): void {
  const command = program
    .command('explain')
    .description('show why a table was chosen, and each mapping step by step')
    .argument('<source...>', SOURCE_HELP)
  withSetupOptions(command)
    .addOption(
      new Option('--format <format>', 'JSON also has the origin of every value')
        .choices(['text', 'json'])
        .default('text'),
    )
    .action((names: string[], flags: Flags) => explain(names, flags, engine))
  withExamples(command, [
    ['tablewright explain stock.html --ontology car-ads', 'every table with its evidence, then the mappings'],
    ['tablewright explain stock.html --ontology car-ads --table 3', 'how another table would be mapped'],
  ])
}
