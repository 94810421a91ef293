/** `tablewright extract`: records from pages. */
import { existsSync } from 'node:fs'
import { Option, type Command } from 'commander'
import { sum } from '../src-core/collections'
import { EXPORT_FORMATS, exportParts, type ExportFormat } from '../src-core/export/formats'
import { formatMappingFile } from '../src-core/export/mapping-format'
import { failedResult, type SourceResult, type ValueForm } from '../src-core/export/results'
import type { TargetSchema } from '../src-core/ontology/target-schema'
import { plural } from '../src-core/wording'
import { messageOf, type Engine } from '../src-node/engine'
import type { Setup, SiteResult } from '../src-node/jobs'
import { listSources, type Source } from '../src-node/sources'
import { outputFiles } from '../src-node/write-files'
import {
  csvOptionsFrom,
  formatFrom,
  setupFrom,
  SOURCE_HELP,
  withExamples,
  withOutputOptions,
  withSetupOptions,
} from './options'
import { forEachSource } from './loading'
import type { OutputFlags, SetupFlags } from './options'
import { fail, print, save, tell, warn } from './terminal'

interface Flags extends SetupFlags, OutputFlags<ExportFormat> {
  values: ValueForm
  flat?: boolean
  withSource?: boolean
  saveMapping?: string
}

function saveMapping(
  path: string,
  results: readonly SourceResult[],
  schema: TargetSchema,
  inputs: readonly string[],
): void {
  const mapped = results.find(({ status }) => status === 'ok')
  if (!mapped) return fail('no source gave records, so there is no mapping to save', path)
  save([{ path, text: formatMappingFile(schema.ontology, mapped.mappings) }], inputs)
}

/** A source that another one leads to, as its next page or a record's own, is read as a part of that one only. */
async function readAll(
  sources: readonly Source[],
  setup: Setup,
  form: ValueForm,
  engine: Engine,
): Promise<SourceResult[]> {
  const results: (SourceResult & Partial<SiteResult>)[] = []
  await forEachSource(sources, engine, async (source, done) => {
    const result = await engine
      .run('extract', source, setup, form)
      .catch((error) => failedResult(source.name, messageOf(error)))
    done()
    if (result.status === 'error') fail(result.warnings[0]!, source.name)
    else warn(source.name, result.warnings)
    results.push(result)
  })
  for (const whole of results
    .toSorted((a, b) => b.records.length - a.records.length)
    .filter(({ followed }) => followed?.length)) {
    const followed = new Set(whole.records.length > 0 ? whole.followed : [])
    for (const part of results.filter(
      (other) => other !== whole && other.records.length > 0 && followed.has(other.start ?? ''),
    )) {
      Object.assign(part, {
        status: 'none',
        records: [],
        mappings: {},
        warnings: [`Its records are among those of ${whole.source}.`],
      })
      warn(part.source, part.warnings)
    }
  }
  return results
}

async function extract(names: string[], flags: Flags, command: Command, engine: Engine): Promise<void> {
  const format = formatFrom(flags, EXPORT_FORMATS, command)
  if (flags.out !== undefined && flags.out === flags.saveMapping)
    command.error('error: --out and --save-mapping name the same file')
  const setup = await setupFrom(flags, engine)
  const schema = await engine.run('schema', setup)
  const results = await readAll(await listSources(names), setup, flags.values, engine)
  const { out, withSource } = flags
  const parts = exportParts(results, schema, {
    ...csvOptionsFrom(flags),
    format,
    withSource,
    flat: flags.flat || out === undefined,
  })
  const inputs = [flags.ontology, ...results.map(({ source }) => source)]
  const nothingRead = results.every(({ status }) => status === 'error')
  if (out === undefined) {
    if (!nothingRead || format === 'json') print(parts[0]!.text)
  } else if (nothingRead) {
    tell(`No source could be read, so ${out} is left as it was.`)
  } else {
    tell(
      `${plural(sum(results.map(({ records }) => records.length)), 'record')} from ${plural(results.length, 'source')}.`,
    )
    save(outputFiles(parts, out, format), [...inputs, flags.mapping ?? []].flat())
    const companions =
      format === 'csv' && flags.flat ? outputFiles(exportParts([], schema, { format }), out, format).slice(1) : []
    for (const { path } of companions.filter((file) => existsSync(file.path)))
      warn(path, ['This is from an earlier export, and its ids no longer match.'])
  }
  if (flags.saveMapping !== undefined) saveMapping(flags.saveMapping, results, schema, inputs)
}

export function addExtract(program: Command, engine: Engine): void {
  const command = program
    .command('extract')
    .description("find an ontology's records on pages, and export them")
    .argument('<source...>', SOURCE_HELP)
  withOutputOptions(withSetupOptions(command), EXPORT_FORMATS)
    .option('--decimal-comma', 'CSV: write 29,99 for 29.99')
    .option('--flat', 'CSV: one file, with many values joined in a cell, as on standard output')
    .option('--with-source', "CSV: add a column that names each record's page")
    .addOption(
      new Option('--values <form>', '23988, or "$23,988" as on the page')
        .choices(['canonical', 'raw'])
        .default('canonical'),
    )
    .option('--save-mapping <file>', "save the first page's mappings, to edit and use with --mapping")
    .action((names: string[], flags: Flags) => extract(names, flags, command, engine))
  withExamples(command, [
    ['tablewright extract stock.html --ontology car-ads', 'one flat table on standard output'],
    [
      'tablewright extract https://dealer.example/used --ontology car-ads --out cars.csv',
      'a whole site: all its pages, and each record’s own',
    ],
    [
      "tablewright extract https://dealer.example/ --ontology car-ads --form 'make=*'",
      'search for each option of a menu',
    ],
    [
      'tablewright extract saved/ --ontology car-ads --out cars.csv',
      'a folder of pages to cars.csv and cars.Feature.csv',
    ],
    [
      'cat plans.html | tablewright extract - --ontology cell-phone-plans --format jsonl',
      'from a pipe, a record a line',
    ],
    [
      'tablewright extract a.html --ontology car-ads --save-mapping site.json\n  tablewright extract b.html --ontology car-ads --mapping site.json',
      'save a mapping, correct it, and use it on more pages',
    ],
  ])
}
