/** Cuts a text into the pieces that became target values and those that did not. */
import type { Origin } from '../../src-core/algebra/relation'
import type { ValueReport } from '../../src-core/report'

export interface Piece {
  text: string
  /** The attribute that it went to, by its place in the schema. */
  attribute?: number
  recognized?: boolean
}

const COLOURS = 8

/** The class that gives an element its object set's colour. */
export const setClass = (attribute: number): string => `set-${attribute % COLOURS}`

/** `values` are one record's, by attribute. `isHere` picks the origins that lie in this text. */
export function piecesOf(
  text: string,
  values: readonly ValueReport[][] | undefined,
  isHere: (origin: Origin) => boolean,
): Piece[] {
  const marks = (values ?? [])
    .flatMap((list, attribute) =>
      list.flatMap(({ origins, recognized }) =>
        origins.filter(isHere).map((origin) => ({ ...origin, attribute, recognized })),
      ),
    )
    .sort((a, b) => a.start - b.start)
  const pieces: Piece[] = []
  let position = 0
  for (const { start, end, attribute, recognized } of marks) {
    if (start < position) continue
    pieces.push({ text: text.slice(position, start) }, { text: text.slice(start, end), attribute, recognized })
    position = end
  }
  return [...pieces, { text: text.slice(position) }]
    .filter((piece) => piece.text !== '')
    .map((piece) => ({ ...piece, text: piece.text.replaceAll('\n', ' · ') }))
}

export const inCell =
  (row: number, column: number) =>
  (origin: Origin): boolean =>
    origin.source === 'T' && origin.row === row && origin.column === column
