/** Tells the rows of a listing's later page that an earlier page had. */
import { withAge } from '../locale/value-kinds'
import { tester, wordsFor } from '../locale/words'
import { textsUnder } from '../page/boxes'
import type { Cell } from '../readings/cell'
import type { Reading, SourceColumn, SourceRelation } from '../readings/source-relation'

export type Rows = SourceRelation & Pick<Reading, 'records'>

/** Row numbers, ages and counts of views change from one page to the next. */
const saysPassing = tester(() => String.raw`^#?\d{1,2}\.?$|${wordsFor('passing')}`)
const isPassing = (text: string): boolean => saysPassing(text) || withAge(text).some((age) => age.test(text))

/** A link's query may name the page that it is on, so only its other parts tell records apart. */
export function rowKey(row: readonly Pick<Cell, 'text' | 'href'>[]): string {
  const texts = row.map(({ text }) => text).filter((text) => text && !isPassing(text))
  const links = row.flatMap(({ href }) => href?.replace(/[?&](page|start|offset|from)=[^&]*/g, '') ?? [])
  return [...texts, ...links].join('\0')
}

/** Embedded data and the addresses of pictures hold tokens that differ from one request to the next. */
export function keysOfRows({ columns, rows, records }: Rows): string[] {
  const link = columns.findIndex(({ role }) => role === 'Link')
  // A card is the same whichever way its text is cut into fields.
  if (records)
    return records.map((record, y) => rowKey([...record.flatMap(textsUnder), { text: '', href: rows[y]![link]?.href }]))
  const isShown = columns.some(({ role }) => !role)
  const isTold = ({ role }: SourceColumn): boolean => role !== 'Image' && (role !== 'Data' || !isShown)
  return rows.map((row) =>
    rowKey(
      row.flatMap((cell, x) => (columns[x]!.role === 'Link' ? { ...cell, text: '' } : isTold(columns[x]!) ? cell : [])),
    ),
  )
}

export function withoutRepeats(parts: readonly Rows[]): Rows[] {
  if (parts.length === 1) return [...parts]
  const seen = new Set<string>()
  return parts.map((part) => {
    const keys = keysOfRows(part)
    // Equal rows on one page are two records; on two pages they are one that moved.
    const isFresh = (_: unknown, y: number): boolean => !seen.has(keys[y]!)
    const fresh = { columns: part.columns, rows: part.rows.filter(isFresh), records: part.records?.filter(isFresh) }
    for (const key of keys) seen.add(key)
    return fresh
  })
}

/** Whether a page begins as the last of the `parts` does. Many sites give their last page again for any number beyond it. */
export const isLastAgain = (page: Rows, parts: readonly Rows[]): boolean =>
  parts.length > 1 && keysOfRows(page)[0] === keysOfRows(parts.at(-1)!)[0]

/** For a next page that was asked for at one address, and perhaps came from another. */
export const repeatsWarning = (asked: string, got: string): string =>
  `The records may be incomplete: the next page, ${asked}, ${asked === got ? '' : `is redirected to ${got} and `}only repeats an earlier one. The site may need a login or a browser (--browser).`
