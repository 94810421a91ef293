/** How much input the engine takes. Past a limit it refuses at once; docs/pages.md lists them for users. */
import { InputError } from './errors'

export const LIMITS = {
  pageBytes: 200 * 1024 * 1024,
  elements: 5_000_000,
  /** Open elements. Old pages that never close `<font>` reach hundreds; the parser's cost grows with the square. */
  nesting: 4096,
  /** The HTML standard's own caps on spans. */
  colspan: 1000,
  rowspan: 65534,
  /** Slots that spans and padding may add to the cells written in one page's tables. */
  addedSlots: 5_000_000,
  /** Characters of one cell or passage in which values are looked for. */
  recognizedText: 5000,
  /** Columns of a table in which records are looked for. */
  columns: 300,
  /** Listings with mappings of their own that are read from one page. */
  listings: 20,
  /** Operators nested in one mapping expression. */
  expressionDepth: 500,
  /** Rows times columns of a query's answer. */
  answerCells: 20_000_000,
} as const

export function refuseOversized(bytes: number): void {
  if (bytes > LIMITS.pageBytes) throw new InputError(`the file is larger than ${LIMITS.pageBytes / 2 ** 20} MB`)
}

/** How many of a site's pages are compared to find its template. */
export const SITE_SAMPLE = 10
