/** How a project's records are exported. The project keeps this, so the command writes what the window wrote. */
import * as z from 'zod/mini'
import { ENCODINGS } from './encodings'
import { EXPORT_FORMATS } from './formats'

const off = z._default(z.boolean(), false)

export const exportSettingsSchema = z.object({
  /** The window's. The command goes by its own flags. */
  format: z._default(z.enum(EXPORT_FORMATS), 'csv'),
  flat: off,
  separator: z._default(z.string().check(z.regex(/^[^\w"\r\n]$/)), ','),
  encoding: z._default(z.enum(ENCODINGS), 'utf-8'),
  bom: z._default(z.boolean(), true),
  decimalComma: off,
  values: z._default(z.enum(['canonical', 'raw']), 'canonical'),
  withSource: off,
  sourceColumns: off,
})

export type ExportSettings = z.infer<typeof exportSettingsSchema>
