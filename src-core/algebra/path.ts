/** Path expressions (section 4.4): `T/A/B` follows the links under A to B on the linked pages. */
import { quote } from '../common/wording'
import type { Scanner } from './notation'
import { MissingColumnError, Relation, type Values } from './relation'

/** Outside brackets, a name also ends at a slash, a parenthesis or a binary operator. */
const STEP = /(?:(?! - |\b(?:union|join|difference)\b)[^/()`∪−⋈\n])+/y
const QUOTED_STEP = /`((?:[^`]|``)*)`/y

function printStep(name: string): string {
  STEP.lastIndex = 0
  const isPlain = STEP.exec(name)?.[0].trim() === name && !/(^| )-( |$)/.test(name) && name !== ''
  return isPlain ? name : `\`${name.replaceAll('`', '``')}\``
}

export const printPath = (path: readonly string[] = []): string => path.map((name) => `/${printStep(name)}`).join('')

export function parsePath(scanner: Scanner): string[] {
  const path: string[] = []
  while (path.length < 2 && scanner.accept('/')) {
    path.push(
      scanner.match(QUOTED_STEP)?.[1]!.replaceAll('``', '`') ??
        scanner.match(STEP)?.[0].trim() ??
        scanner.fail('a name'),
    )
  }
  return path
}

/** The source relation holds the linked pages' columns under "A/B". One that these pages happen to lack is empty. */
export function followPath(table: Relation, [via, column]: readonly string[]): Relation {
  const linked = [...table.columns].flatMap(([name, values]) =>
    name.startsWith(`${via}/`) ? [[name.slice(via!.length + 1), values] as const] : [],
  )
  if (linked.length === 0) throw new MissingColumnError(`no pages were read from the links under ${quote(via!)}`, via!)
  if (column === undefined) return new Relation(table.ids, new Map(linked))
  const empty = (): Values => table.ids.map(() => null)
  return new Relation(table.ids, new Map([[column, new Map(linked).get(column) ?? empty]]))
}
