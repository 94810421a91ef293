/** Writes sheets as an xlsx file. Text is always a text cell, so none of it can run as a formula. */
import writeExcelFile, { type Cell } from 'write-excel-file/node'
import type { Sheet, SheetCell } from '../../src-core/export/sheets'

const SAMPLED_ROWS = 200

/** The format writes a control character as _x000B_, so text that looks like that is escaped too. */
const escaped = (text: string): string =>
  text.replace(
    /_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]/giu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )

function cellOf(value: SheetCell, isHeader: boolean): Cell {
  if (value instanceof Date) return { type: Date, value, format: 'yyyy-mm-dd' }
  if (typeof value !== 'string') return value
  return isHeader ? { value: escaped(value), fontWeight: 'bold' } : escaped(value)
}

function widthOf(rows: Sheet['rows'], x: number): number {
  const lengths = rows.slice(0, SAMPLED_ROWS).map((row) => (row[x] instanceof Date ? 10 : String(row[x] ?? '').length))
  return Math.min(60, Math.max(...lengths) + 3)
}

export function xlsxOf(sheets: readonly Sheet[]): Promise<Uint8Array> {
  const described = sheets.map(({ name, rows }) => ({
    sheet: name,
    data: rows.map((row, y) => row.map((cell) => cellOf(cell, y === 0))),
    columns: rows[0]!.map((_, x) => ({ width: widthOf(rows, x) })),
    stickyRowsCount: 1,
  }))
  return writeExcelFile(described).toBuffer()
}
