/** CSV as RFC 4180 has it, and safe to open in a spreadsheet. */
import { stringify } from 'csv-stringify/sync'
import type { Canonical } from '../recognize/match'

export type CsvCell = Canonical | null

export interface CsvOptions {
  /** Default: a comma. */
  separator?: string
  /** Begin with the mark by which Excel knows UTF-8. Default: false. */
  bom?: boolean
  /** Write 29,99 for 29.99, as spreadsheets do where the separator is a semicolon. Default: false. */
  decimalComma?: boolean
}

const FORMULA_START = /^[=+\-@\t\r＝＋－＠]/
const NEGATIVE_NUMBER = /^-[.,]?\d[\d.,]*$/

/** Pages are untrusted: text that a spreadsheet would run gets an apostrophe before it. */
export const guardFormula = (text: string): string =>
  FORMULA_START.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text

export function toCsv(
  rows: readonly (readonly CsvCell[])[],
  { separator = ',', bom = false, decimalComma = false }: CsvOptions = {},
): string {
  const format = (cell: CsvCell): string =>
    typeof cell === 'number' ? String(cell).replace('.', decimalComma ? ',' : '.') : guardFormula(cell ?? '')
  const text = stringify(
    rows.map((row) => row.map(format)),
    {
      delimiter: separator,
      record_delimiter: 'windows',
      // A spreadsheet set to another separator would otherwise cut a cell there, and run what follows as a formula.
      quoted_match: /[\r\n]|[,;\t] ?[=+@-]/,
      // An empty line is no row at all to most readers.
      quoted_empty: rows[0]?.length === 1 || undefined,
    },
  )
  return bom ? `\ufeff${text}` : text
}
