/** Rows that stand in a table without being records: buttons, pagers, totals, footers ("Table Rows Not in Table"). */
import { count, mostCommon, spread } from '../../common/collections'
import { says, tester, wordPattern, wordsFor } from '../../locale/words'
import { plural } from '../../common/wording'
import { filledCells, isDescription, isEmphasized, isFilled, isNumeric, layoutOf, shapeOf } from '../cell'
import type { Row } from './grid'

const mentionsTotal = says('total', 'average')
const isTotal = tester(() => String.raw`^${wordsFor('total', 'average')}\W*(:.*|\(.*\)|\d+ \w+)?$`)
const isGroupTotal = tester(() => String.raw`${wordsFor('total')}\W*(\(.*\))?$|^${wordsFor('total')}`)
const PAGER_WORDS = ['next', 'previous', 'first', 'last', 'page', 'more', 'showing']
const hasPagerWord = says(...PAGER_WORDS)
const inPager = wordPattern(
  () => String.raw`${wordsFor(...PAGER_WORDS)}|${wordsFor('of', 'in a pager')}|[«»‹›<>…\d\s|,.:()[\]–-]`,
  'gi',
)
const MAX_FOOTER_ROWS = 4

export function isButtonRow({ slots }: Row): boolean {
  return slots.some((cell) => cell.control) && !slots.some(isFilled)
}

function isPagerRow({ slots }: Row): boolean {
  if (!slots.some((cell, x) => cell.linked || cell.control || cell === slots[x - 1])) return false
  const cells = filledCells(slots)
  if (cells.length > 3 && cells.length === slots.length) return false
  const text = cells.map((cell) => cell.text).join(' ')
  return (
    text.length < 120 &&
    (/[«»‹›<>…]|^\D*1\D+2\b/.test(text) || hasPagerWord(text)) &&
    text.replace(inPager(text), '') === ''
  )
}

/** The word alone does not make a total: it may be a name. The row must also stand out, end the table or be sparse. */
function isTotalRow({ slots }: Row, above: Row | undefined, isLast: boolean): boolean {
  const first = slots.find(isFilled)
  if (!first || first.text.length > 80 || !mentionsTotal(first.text)) return false
  const cells = filledCells(slots)
  const cellsAbove = filledCells(above?.slots ?? [])
  const standsOut =
    slots.indexOf(first) < slots.lastIndexOf(first) ||
    (isEmphasized(first) && !cellsAbove.slice(0, 1).some(isEmphasized))
  const onlyNumbers = cells.slice(1).every((cell) => /\d/.test(cell.text))
  if (isTotal(first.text)) return standsOut || (onlyNumbers && (isLast || cells.length < cellsAbove.length))
  return (
    isGroupTotal(first.text) && cells.length > 1 && onlyNumbers && (standsOut || cells.length * 2 <= cellsAbove.length)
  )
}

/** How many rows at the end are laid out like none above them, or are sums without a label. */
function footerLength(rows: readonly Row[]): number {
  const usual = mostCommon(spread(rows, 50).map(({ slots }) => layoutOf(slots))) ?? ''
  let length = 0
  while (length < Math.min(MAX_FOOTER_ROWS, rows.length - 2)) {
    const at = rows.length - 1 - length
    const { slots } = rows[at]!
    const layout = layoutOf(slots)
    const endsGallery = layout[1] === '.' && isDescription(slots[0]!) && isDescription(rows[at - 1]!.slots[0]!)
    const spansFromLeft =
      !endsGallery && layout[1] !== '|' && usual[1] === '|' && !rows[at - 1]!.slots.includes(slots[0]!)
    const recurs = (): boolean =>
      rows
        .slice(0, Math.max(1, rows.length - MAX_FOOTER_ROWS))
        .some(
          (row, y) =>
            y > 0 && layoutOf(row.slots) === layout && isEmphasized(row.slots[0]!) === isEmphasized(slots[0]!),
        )
    const cells = filledCells(slots)
    const isSum = !isFilled(slots[0]!) && cells.every((cell) => isEmphasized(cell) && isNumeric(shapeOf(cell)))
    const hasValues = count(cells, (cell) => isNumeric(shapeOf(cell))) > 1
    if (!isSum && hasValues) break
    if (!isSum && !(spansFromLeft && !recurs() && layoutOf(rows[1]!.slots) !== layout)) break
    length++
  }
  return length
}

export interface Trimmed {
  rows: Row[]
  /** Rows whose text may still speak of all records. */
  footer: Row[]
  notes: string[]
}

export function dropAuxiliaryRows(body: readonly Row[]): Trimmed {
  const rows: Row[] = []
  const footer: Row[] = []
  const tally = { buttons: 0, totals: 0 }
  const allInFoot = body[0]?.group === 'foot'
  for (const [y, row] of body.entries()) {
    if (isButtonRow(row) || isPagerRow(row)) tally.buttons++
    else if (isTotalRow(row, body[y - 1], y === body.length - 1)) tally.totals++
    else (row.group === 'foot' && !allInFoot ? footer : rows).push(row)
  }
  footer.unshift(...rows.splice(rows.length - footerLength(rows)))
  const leftOut = [
    tally.buttons > 0 && `${plural(tally.buttons, 'row')} of buttons`,
    tally.totals > 0 && `${plural(tally.totals, 'row')} of totals`,
    footer.length > 0 && plural(footer.length, 'footer row'),
  ].filter(Boolean)
  return { rows, footer, notes: leftOut.length > 0 ? [`Left out: ${leftOut.join(', ')}.`] : [] }
}
