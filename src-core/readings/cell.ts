/** A cell of a grid, and the questions that every later stage asks about cells and rows of them. */
import { count, mean, memoize, mostCommon, unique } from '../common/collections'
import type { Element } from '../page/nodes'
import type { Content } from '../page/visible-text'

export interface Cell extends Content {
  node: Element | undefined
  /** Marked as a header: `<th>`, or an ARIA header role. */
  heading: boolean
  /** The cell's row is short of a cell, so this one may belong in another column. */
  adrift?: boolean
}

/** A slot that no cell covers. */
export const BLANK: Cell = Object.freeze({
  shown: '',
  text: '',
  bold: false,
  linked: false,
  control: false,
  image: false,
  struck: false,
  href: undefined,
  node: undefined,
  heading: false,
})

/** Whether the cell shows any text besides a button's. */
export const isFilled = (cell: Cell): boolean => cell.shown !== '' && cell.text !== ''

export const isEmphasized = (cell: Cell): boolean => cell.heading || cell.bold

/** The filled cells of a row; one that spans several slots counts once. */
export const filledCells = (slots: readonly Cell[]): Cell[] =>
  slots.filter((cell, slot) => cell !== slots[slot - 1] && isFilled(cell))

/** Several lines with a number among them: more likely a whole record than one value. */
export const isDescription = ({ text }: Cell): boolean => text.includes('\n') && /\d/.test(text)

/** Joins the filled cells into one, with a line of `text` for each. */
export function joinCells(cells: readonly Cell[]): Cell {
  const parts = unique(cells).filter(isFilled)
  if (parts.length < 2) return parts[0] ?? BLANK
  const [shown, text] = [parts.map((cell) => cell.shown).join(' '), parts.map((cell) => cell.text).join('\n')]
  return { ...parts[0]!, shown, text }
}

/** A label as it is compared with others: without case, sort arrows or a colon. */
export const labelKey = (label: string): string =>
  label.toLowerCase().replace(/[^\0-~]/.test(label) ? /[^\p{L}\p{N}#%\p{Sc}]+/gu : /[^a-z\d#%$]+/g, '')

export type Shape = 'empty' | 'words' | 'mixed' | 'year' | 'number' | 'amount' | 'measure'

const SHAPES: readonly (readonly [Shape, RegExp])[] = [
  ['words', /^\D*$/],
  ['year', /^((19|20)\d\d|['’]\d\d)$/],
  ['number', /^[-+−(]?\d[\d.,\s/:-]*[%)]?$/],
  ['amount', /^(\p{L}{0,3}\p{Sc}\s?[\d.]|\p{L}{1,3}\.?\s?\d{1,3}[ ,]\d{2,3}|[\d.,\s]+\p{Sc})/u],
  ['measure', /^\d[\d.,\s]*\p{L}{1,10}\.?$/u],
]

export const shapeOfText = (text: string): Shape => SHAPES.find(([, pattern]) => pattern.test(text))?.[0] ?? 'mixed'

/** What kind of text a cell holds, told with no ontology. */
export const shapeOf = (cell: Cell): Shape => (isFilled(cell) ? shapeOfText(cell.text) : 'empty')

/** The shape that at least 70% of the cells have, if any. */
export function usualShape(cells: readonly Cell[]): Shape | undefined {
  const shapes = cells.map(shapeOf)
  const usual = mostCommon(shapes)
  return count(shapes, (shape) => shape === usual) >= 0.7 * shapes.length ? usual : undefined
}

export const isNumeric = (shape: Shape): boolean => shape !== 'empty' && shape !== 'words' && shape !== 'mixed'

/** From 0 for the same shape to 1 for a number against words. */
export function shapeDistance(a: Shape, b: Shape): number {
  if (a === b) return 0
  if (a === 'empty' || b === 'empty') return 0.5
  if (isNumeric(a) !== isNumeric(b)) return 1
  return isNumeric(a) ? 0.7 : 0.3
}

/** How unlike each of a run of cells is to the one `step` further on, on average. Empty cells are passed over. */
export function unevenness(cells: readonly Cell[], step = 1): number {
  const shapes = cells.filter(isFilled).map(memoize(shapeOf))
  return mean(shapes.slice(step).map((shape, index) => shapeDistance(shape, shapes[index]!)))
}

/** Where a row's cells begin: `|` for a new cell, `-` for a slot that the one before spans, `.` for no cell. */
export function layoutOf(slots: readonly Cell[]): string {
  let layout = ''
  for (let slot = 0; slot < slots.length; slot++) {
    layout += slots[slot] === BLANK ? '.' : slots[slot] === slots[slot - 1] ? '-' : '|'
  }
  return layout
}
