/** Sizes and aligns a grid's column from its first values. */

export interface GridColumn {
  label: string
  /** In pixels. */
  width: number
  numeric: boolean
  /** Classes for its header. */
  marker?: string
}

export const MEASURED_ROWS = 200
const [CHARACTER, PADDING, WIDEST] = [6.9, 22, 440]

export function gridColumn(label: string, texts: readonly string[], marker?: string): GridColumn {
  const widthOf = (text: string): number => (text.length + 0.25 * text.replace(/[^A-Z\d\n ]/g, '').length) * CHARACTER
  const width = Math.min(WIDEST, PADDING + Math.max(widthOf(label) + (marker ? 14 : 2), ...texts.map(widthOf)))
  const filled = texts.filter(Boolean)
  const numeric =
    filled.filter((text) => /^\D{0,3}\d[\d,. ]*$/.test(text) && !/^\d{4}$|^[a-z]/i.test(text)).length >
    filled.length / 2
  return { label, width: Math.ceil(width), numeric, marker }
}
