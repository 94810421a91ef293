/** A row that lacks a cell in its middle has its later values under the wrong headers. Their shapes tell where they belong. */
import { range, spread } from '../collections'
import { SAMPLE_ROWS } from '../weights'
import { BLANK, isFilled, layoutOf, shapeOf, usualShape, type Cell } from './cell'

const MAX_MISSING = 2
const LEAST_WHOLE_ROWS = 3

/** The rows that needed no change are the very same. A cell whose place stays open is left out. */
export function withShortRowsAligned(rows: Cell[][]): Cell[][] {
  const isShort = (row: readonly Cell[]): boolean => row.at(-1) === BLANK && /^\|{3,}\.+$/.test(layoutOf(row))
  if (!rows.some(isShort)) return rows
  const whole = rows.filter((row) => /^\|+$/.test(layoutOf(row)))
  if (whole.length < Math.max(LEAST_WHOLE_ROWS, (2 * rows.length) / 3)) return rows
  const sample = spread(whole, SAMPLE_ROWS)
  const shapes = whole[0]!.map((_, x) => usualShape(sample.map((row) => row[x]!).filter(isFilled)))
  const fits = (row: readonly Cell[]): boolean =>
    row.every((cell, x) => !isFilled(cell) || (shapes[x] ?? shapeOf(cell)) === shapeOf(cell))

  return rows.map((row) => {
    const length = row.indexOf(BLANK)
    if (!isShort(row) || row.length - length > MAX_MISSING || fits(row)) return row
    const ways = range(length)
      .map((x) => [...row.slice(0, x), ...row.slice(length), ...row.slice(x, length)])
      .filter(fits)
    return ways[0]?.map((cell, x) => (ways.every((way) => way[x] === cell) ? cell : BLANK)) ?? row
  })
}
