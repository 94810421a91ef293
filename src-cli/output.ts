/** Hands records, or a query's answer, to standard output or to files. */
import type { Encoding } from '../src-core/export/encodings'
import type { ExportFormat, ExportOptions } from '../src-core/export/formats'
import { exportContents, exportFiles, type Exported } from '../src-node/exports/export-files'
import { csvOptionsFrom, type OutputFlags } from './options'
import { save, warn } from './terminal'

export type ExportFlags = OutputFlags<ExportFormat> &
  Pick<ExportOptions, 'flat' | 'withSource'> & { encoding?: Encoding }

/** `inputs` are the files that it must not replace. On standard output, CSV is one flat table. */
export async function deliverExport(
  data: Exported,
  format: ExportFormat,
  flags: ExportFlags,
  inputs: readonly string[],
): Promise<void> {
  const options = { ...flags, ...csvOptionsFrom(flags), format }
  if (flags.out === undefined) {
    const { parts, warnings } = await exportContents(data, { ...options, flat: flags.flat || format === 'csv' })
    warn('tablewright', warnings)
    process.stdout.write(parts[0]!.text)
  } else {
    const { files, warnings } = await exportFiles(data, options, flags.out)
    warn(flags.out, warnings)
    save(files, inputs)
  }
}
