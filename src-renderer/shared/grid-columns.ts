/** Sizes and aligns a grid's column from a sample of its values. */

export interface GridColumn {
  label: string
  /** In pixels. */
  width: number
  numeric: boolean
  sorted?: 'ascending' | 'descending'
}

const [CHARACTER, PADDING, WIDEST] = [6.9, 24, 340]

/** `extra` is the room, in pixels, that its header needs beyond its label. */
export function gridColumn(label: string, texts: readonly string[], extra = 2): GridColumn {
  const widthOf = (text: string): number => (text.length + 0.25 * text.replace(/[^A-Z\d\n ]/g, '').length) * CHARACTER
  const width = Math.min(WIDEST, PADDING + Math.max(widthOf(label) + extra, ...texts.map(widthOf)))
  const filled = texts.filter(Boolean)
  const numeric =
    filled.filter((text) => /^\D{0,3}\d[\d,. ]*$/.test(text) && !/^\d{4}$|^[a-z]/i.test(text)).length >
    filled.length / 2
  return { label, width: Math.ceil(width), numeric }
}
