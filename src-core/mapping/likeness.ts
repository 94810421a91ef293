/** Evidence for frames that know only some of their values, as learned ones do: what a column looks like. */
import { count, share, sum, unique } from '../collections'
import type { ObjectSet } from '../ontology/model'
import type { Match } from '../recognize/match'
import { SHARES } from '../weights'
import type { ColumnProfile, Profile } from './profile'

type Cells = readonly { text: string; match: Match | undefined }[]

const isWordy = (text: string): boolean =>
  /\p{L}.*\p{L}|^\p{L}.?\d/u.test(text) && !/^\W{0,3}\d[\d.,\s]*\p{L}{0,3}\W*$/u.test(text)

/** From 0 to 1. A few entries of a partial lexicon are as good as many of a whole one. */
export function familiarity(set: ObjectSet, cells: Cells): number {
  if (!set.frame.lexicons.some(({ partial }) => partial)) return 0
  const known = cells.filter(({ match }) => match?.listed && (match.sure || match.contested))
  const distinct = unique(known.map(({ text }) => text)).length
  // One entry may be a namesake, unless the column has little else.
  const amount = Math.min(1, known.length / Math.max(1, SHARES.familiar * cells.length))
  return distinct > 1 || known.length * 3 >= cells.length ? amount : amount / 2
}

/** Each `likely` pattern of a text frame that the values fit counts, the second for half. */
export function shapeliness({ frame }: ObjectSet, cells: Cells): number {
  if (frame.type !== 'text') return 0
  const fits = frame.likely.map((pattern) =>
    Math.min(1, share(cells, ({ text }) => pattern.test(text)) / SHARES.shaped),
  )
  return Math.min(1.5, sum(fits))
}

/** The share of the numbers that lie in the frame's likely range; undefined if it has none. */
export function inLikelyRange({ frame: { likelyRange } }: ObjectSet, cells: Cells): number | undefined {
  const numbers = cells.flatMap(({ match }) => (typeof match?.value === 'number' ? match.value : []))
  return likelyRange && numbers.length > 0
    ? share(numbers, (value) => value >= likelyRange.from && value <= likelyRange.to)
    : undefined
}

/** From 1 for a range within one power of ten, which few columns fit by chance, to 0 for one of three or more. */
export function narrowness({ frame: { likelyRange } }: ObjectSet): number {
  // Small whole numbers are everywhere.
  if (!likelyRange || likelyRange.from < 10) return 0
  return Math.max(0, Math.min(1, (3 - Math.log10(likelyRange.to / likelyRange.from)) / 2))
}

export const wordiness = (cells: Cells): number => share(cells, ({ text }) => isWordy(text))

export const variety = ({ values }: ColumnProfile): number => unique(values).length / Math.max(1, values.length)

/** The first column of names that differ from row to row: what a table's rows are about, unless something says otherwise. */
export function subjectColumn({ columns }: Profile): ColumnProfile | undefined {
  const isNames = (column: ColumnProfile): boolean =>
    !column.role &&
    !column.pictures &&
    count(column.values, (text) => isWordy(text) && text.length <= 120) >= 0.7 * column.texts.length &&
    variety(column) >= 0.7
  const isCodes = ({ values }: ColumnProfile): boolean =>
    share(values, (text) => /^[A-Z\d-]{1,5}$|^[A-Z]{0,4}\W?\d+$/.test(text)) > 0.8
  const named = columns.filter(isNames)
  return named.find((column) => !isCodes(column)) ?? named[0]
}
