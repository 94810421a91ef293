/** The grid of slots that a table's cells cover (WHATWG HTML, "Forming a table"). */
import { groupBy } from '../../common/collections'
import { InputError } from '../../common/errors'
import { LIMITS } from '../../common/limits'
import { addressOf, attribute, isElement, roleOf, type Element } from '../../page/nodes'
import type { Page } from '../../page/page'
import { contentOf } from '../../page/visible-text'
import { grouped } from '../../common/wording'
import { BLANK, type Cell } from '../cell'
import type { RowGroup, RowMarkup, TableMarkup } from './markup'
import { slotsSpanned, type SpanName } from './spans'

export interface Row {
  /** The cell in each column. A cell that spans stands in each of its slots. */
  slots: Cell[]
  node: Element
  group: RowGroup
}

export interface Grid {
  /** More than one where a header stands in a table of its own. */
  tables: TableMarkup[]
  caption: Cell | undefined
  width: number
  /** Without the rows that show nothing. */
  rows: Row[]
}

/** What the grids of one page share. */
export interface GridContext {
  page: Page
  addedSlots: number
  warnings: Set<string>
}

const GROUP_ORDER: readonly RowGroup[] = ['head', 'body', 'foot']

/** A cell that has nothing but a `<label>`, in whatever wrappers. */
function isLabel({ tagName, childNodes }: Element): boolean {
  const [only] = childNodes
  return tagName === 'label'
    ? !childNodes.some(isElement)
    : childNodes.length === 1 && isElement(only!) && isLabel(only)
}

function readCell(node: Element, page: Page, inheritedLook: number): Cell {
  const { shown, text, bold, linked, control, image, struck, href } = contentOf(
    node,
    page,
    page.look(node) | inheritedLook,
  )
  const heading = node.tagName === 'th' || isLabel(node) || (roleOf(node)?.endsWith('header') ?? false)
  return { shown, text, bold, linked, control, image, struck, href, node, heading }
}

function spanOf(cell: Element, name: SpanName, { warnings }: GridContext): number {
  if (cell.attrs.length === 0) return 1
  return slotsSpanned(attribute(cell, name) ?? attribute(cell, `aria-${name}`), name, (text) => warnings.add(text))
}

function spend(slots: number, context: GridContext, table: TableMarkup): void {
  context.addedSlots += slots
  if (context.addedSlots <= LIMITS.addedSlots) return
  throw new InputError(
    `colspan and rowspan blow the table at ${addressOf(table.node)} up to more than ${grouped(LIMITS.addedSlots)} cells`,
  )
}

/** Fills one row group, and notes the columns in which some cell begins. */
function formGroup(markup: RowMarkup[], starts: Set<number>, table: TableMarkup, context: GridContext): Row[] {
  const rows = markup.map(({ node, group, cells }): Row => ({ slots: Array<Cell>(cells.length), node, group }))
  markup.forEach(({ cells, look }, y) => {
    const { slots } = rows[y]!
    let x = 0
    for (const node of cells) {
      while (slots[x]) x++
      const stated = node.attrs.length > 0 ? Number(attribute(node, 'aria-colindex')) : NaN
      if (Number.isInteger(stated) && stated > x && stated <= LIMITS.colspan) x = stated - 1
      const cell = readCell(node, context.page, look)
      const across = spanOf(node, 'colspan', context)
      const down = Math.min(spanOf(node, 'rowspan', context), rows.length - y)
      if (across * down > 1) spend(across * down - 1, context, table)
      for (let dy = 0; dy < down; dy++) for (let dx = 0; dx < across; dx++) rows[y + dy]!.slots[x + dx] ??= cell
      starts.add(x)
      x += across
    }
  })
  return rows.filter((_, y) => markup[y]!.cells.length > 0)
}

/**
 * A grid that is built as it is scrolled reuses its row elements in any order, and writes a row in parts where columns are
 * pinned. Its rows' `aria-rowindex` tells what it shows.
 */
function asIndexed(rows: RowMarkup[]): RowMarkup[] {
  const indexOf = ({ node }: RowMarkup): number => Number(attribute(node, 'aria-rowindex'))
  const isIndexed = (row: RowMarkup): boolean => indexOf(row) > 0
  if (!rows.some(isIndexed)) return rows
  const columnOf = (cell: Element): number => Number(attribute(cell, 'aria-colindex'))
  const indexed = [...groupBy(rows.filter(isIndexed), indexOf).values()].flatMap((parts) => {
    const cells = parts.flatMap((part) => part.cells)
    const areParts = cells.every(columnOf) && new Set(cells.map(columnOf)).size === cells.length
    return areParts ? { ...parts[0]!, cells: cells.sort((a, b) => columnOf(a) - columnOf(b)) } : parts
  })
  // Where some rows have no index, only the ones that stand before all others have a known place.
  const others = rows.filter((row) => !isIndexed(row))
  if (others.some((row, y) => rows[y] !== row && row.group === 'body')) return rows
  return [...others, ...indexed.sort((a, b) => indexOf(a) - indexOf(b))]
}

export function formGrid(table: TableMarkup, context: GridContext): Grid {
  const starts = new Set<number>()
  const written = asIndexed(table.rows.filter(({ node }) => node !== context.page.cutRow))
  const rows = [...groupBy(written, (row) => row.section).values()]
    .sort((a, b) => GROUP_ORDER.indexOf(a[0]!.group) - GROUP_ORDER.indexOf(b[0]!.group))
    .flatMap((group) => formGroup(group, starts, table, context))
    .filter(({ slots }) => slots.some((cell) => cell.shown !== '' || cell.text !== ''))

  // A browser gives no width to a column in which no cell begins, such as those of colspan="100" in a table of three.
  const columns = [...starts].sort((a, b) => a - b)
  const isCompact = columns.at(-1) === columns.length - 1
  for (const row of rows) {
    const { slots } = row
    if (isCompact && slots.length === columns.length && !slots.includes(undefined!)) continue
    spend(Math.max(0, columns.length - slots.length), context, table)
    row.slots = columns.map((x) => slots[x] ?? BLANK)
  }
  const caption = table.caption && readCell(table.caption, context.page, 0)
  return { tables: [table], caption, width: columns.length, rows }
}
