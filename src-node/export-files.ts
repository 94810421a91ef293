/** The files of an export. The window and the command both come through here, so they write the same bytes. */
import { encode, type Encoding } from '../src-core/export/encodings'
import { exportParts, type ExportOptions } from '../src-core/export/formats'
import type { SourceResult } from '../src-core/export/results'
import type { TargetSchema } from '../src-core/ontology/target-schema'
import { about } from './files'
import { outputFiles, type OutputFile } from './write-files'

/** Formats other than CSV are always UTF-8. */
export function exportFiles(
  results: readonly SourceResult[],
  schema: TargetSchema,
  options: ExportOptions & { encoding: Encoding },
  out: string,
): OutputFile[] {
  const encoding = options.format === 'csv' ? options.encoding : 'utf-8'
  return outputFiles(exportParts(results, schema, options), out, options.format).map(({ path, text }) => ({
    path,
    text: about(path, () => encode(text, encoding)),
  }))
}
