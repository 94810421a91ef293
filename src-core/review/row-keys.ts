/** Names for rows that stay the same when a page is read again, wherever the rows have moved to. */
import type { SourceRelation } from '../tables/source-relation'
import { shorten } from '../wording'

/** FNV-1a. */
export function digest(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(16).padStart(8, '0')
}

/** A key is readable, for diffs and messages. It changes with the row, so a fix never lands on a value that it was not made for. */
export function rowKeys({ columns, rows }: SourceRelation): string[] {
  const copies = new Map<string, number>()
  return rows.map((row) => {
    const text = row.flatMap((cell, x) => (cell.text && columns[x]!.role !== 'Linked' ? cell.text : [])).join(' | ')
    const copy = copies.set(text, (copies.get(text) ?? 0) + 1).get(text)!
    return `${shorten(text, 60)} #${digest(text)}${copy > 1 ? `.${copy}` : ''}`
  })
}

export const rowTextOf = (key: string): string => key.slice(0, key.lastIndexOf(' #'))
