/** A table that is drawn with other elements has a row of labels above its records, built as they are. */
import { count, mostCommon, picked, share, spread } from '../common/collections'
import { boxAround, boxesUnder, isInside, textsUnder, type Box } from '../page/boxes'
import { attribute } from '../page/nodes'
import type { Layout } from './layout'
import { saidBy } from './pieces'
import { recordAt, type RecordBoxes } from './region'

/** The parts side by side in it, below whatever only wraps them. */
function cellsOf(box: Box): Box[] {
  const parts = box.children.filter(({ node, tag }) => !node && tag !== 'br')
  const filled = parts.filter(({ texts }) => texts > 0)
  return filled.length === 1 && filled[0]!.texts === box.texts ? cellsOf(filled[0]!) : parts
}

const wordsOf = (box: Box): string => saidBy(textsUnder(box)).shown

/** A header's links sort one list. Those of a banner or a menu each lead to a page of its own. */
function leadsAway(cells: readonly Box[]): boolean {
  const hrefs = picked(cells.flatMap(boxesUnder), (box) => box.link === box && attribute(box.element, 'href'))
  return new Set(hrefs.flatMap((href) => (/[?#]|sort|order|^javascript/i.test(href) ? [] : href))).size > 1
}

export interface DrawnHeader {
  row: Box
  /** The label above a part of a record. */
  labelOver(box: Box): string
}

/** Finds the header row: the first record or the element before it, with short words where records have numbers. */
export function drawnHeaderOf(records: readonly RecordBoxes[], { boxes }: Layout): DrawnHeader | undefined {
  const [first] = records[0]!
  if (records.length < 3 || records.some(({ length }) => length > 1) || first!.node) return undefined
  const sample = spread(records.slice(1), 10).map(([box]) => cellsOf(box!))
  const width = mostCommon(sample.map(({ length }) => length))!
  const rows = sample.filter(({ length }) => length === width)
  const isHeader = (row: Box): boolean => {
    const cells = row.texts > 1 && row.texts <= 2 * width && row.pictures === 0 ? cellsOf(row) : []
    const hasControl = cells.flatMap(boxesUnder).some(({ tag }) => tag === 'select' || tag === 'input')
    if (
      width < 3 ||
      cells.length !== width ||
      hasControl ||
      leadsAway(cells) ||
      cells.some((cell) => cell.characters > 30 || /\d/.test(wordsOf(cell)))
    )
      return false
    const numeric = count(
      cells,
      (cell, x) => cell.texts > 0 && share(rows, (others) => /\d/.test(wordsOf(others[x]!))) > 0.7,
    )
    return (
      numeric > Number(width > 3) &&
      cells.every((cell, x) => cell.texts === 0 || rows.every((others) => wordsOf(others[x]!) !== wordsOf(cell)))
    )
  }
  const before = boxes.slice(Math.max(0, first!.start - 60), first!.start).findLast(({ node }) => node)
  const row =
    rows.length < 0.7 * sample.length
      ? undefined
      : isHeader(first!)
        ? first
        : boxAround(before, (box) => box.end > first!.start || isHeader(box))
  if (!row || (row !== first && row.end > first!.start)) return undefined
  const labels = cellsOf(row).map(wordsOf)
  return {
    row,
    labelOver(box) {
      const [own] = records[recordAt(records, box.start)] ?? []
      const cells = own ? cellsOf(own) : []
      return (cells.length === width && labels[cells.findIndex((cell) => isInside(box, cell))]) || ''
    },
  }
}
