/** What the engine's worker can be asked to do. Requests and results are plain data. */
import { memoize } from '../src-core/collections'
import type { SourceResult, ValueForm } from '../src-core/export/results'
import { sourceResult } from '../src-core/export/source-result'
import { extractRecords, type Extraction, type ExtractOptions } from '../src-core/extraction'
import { parseMappingFile } from '../src-core/mapping/mapping-file'
import type { OntologyCheck } from '../src-core/ontology/compile'
import { runExamples, type ExampleResult } from '../src-core/ontology/examples'
import type { Ontology } from '../src-core/ontology/model'
import { targetSchema, type TargetSchema } from '../src-core/ontology/target-schema'
import { reportOf, type Report } from '../src-core/report'
import { extractTables, type TableOptions, type TablesResult } from '../src-core/table-reading'
import { about } from './files'
import { compileOntologyFile, loadOntology, readText } from './ontology-files'
import { readSource, type Source } from './sources'

export interface Setup {
  ontologyPath: string
  /** A mapping file's name and text. */
  mapping?: { path: string; text: string }
  includeHidden?: boolean
  table?: number
}

let ontologyAt = memoize(loadOntology)

function prepare({ ontologyPath, mapping, includeHidden, table }: Setup): [Ontology, ExtractOptions] {
  const ontology = ontologyAt(ontologyPath)
  const given = mapping && about(mapping.path, () => parseMappingFile(mapping.text, ontology))
  return [ontology, { includeHidden, table, mapping: given }]
}

const extractFrom = (source: Source, setup: Setup): Extraction =>
  extractRecords({ content: readSource(source) }, ...prepare(setup))

export const JOBS = {
  /** Reads the ontology afresh; later jobs use this reading. */
  check(ontologyPath: string): OntologyCheck {
    ontologyAt = memoize(loadOntology)
    const { ontology, diagnostics, text } = compileOntologyFile(ontologyPath)
    return { text, diagnostics, schema: ontology && targetSchema(ontology) }
  },
  test: (ontologyPath: string): ExampleResult[] => runExamples(ontologyAt(ontologyPath)),
  /** Fails if the ontology or the mapping file has errors. */
  schema: (setup: Setup): TargetSchema => targetSchema(prepare(setup)[0]),
  readText: (path: string): string => about(path, () => readText(path)),
  tables: (source: Source, options: TableOptions): TablesResult =>
    extractTables({ content: readSource(source) }, options),
  extract: (source: Source, setup: Setup, form: ValueForm): SourceResult =>
    sourceResult(source.name, extractFrom(source, setup), form),
  report: (source: Source, setup: Setup): Report => reportOf(extractFrom(source, setup)),
}

export type Jobs = typeof JOBS
