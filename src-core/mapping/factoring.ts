/** Finds internal factoring (section 4.1): empty cells, or ditto marks, that stand for the value above. */
import { TABLE, type Expression } from '../algebra/expression'
import { isDitto } from '../algebra/unnest'
import { count, unique } from '../collections'
import type { Assignment } from './assignment'
import type { ColumnProfile, Profile } from './profile'

/** Factoring shows in runs of rows, so it is looked for in the first ones, not in a spread sample. */
const EXAMINED_ROWS = 400
const MAX_COLUMNS_BEFORE = 2

const isRepeat = (text: string): boolean => text === '' || isDitto(text)

function isMonotonic(texts: readonly string[]): boolean {
  const steps = texts
    .slice(1)
    .map((text, index) => Math.sign(text.localeCompare(texts[index]!, 'en', { numeric: true })))
  return unique(steps).length <= 1
}

/** Each value is given once in its group, at the group's start, and enough cells are empty for that to be a habit. */
function isFactored(texts: readonly string[], outer: readonly string[] | undefined, leftmost: boolean): boolean {
  const empties = count(texts, isRepeat)
  if (empties === 0 || isRepeat(texts[0]!)) return false
  if (outer?.some((text, row) => !isRepeat(text) && isRepeat(texts[row]!))) return false
  const groups: string[][] = [[]]
  texts.forEach((text, row) => {
    if (outer && row > 0 && !isRepeat(outer[row]!)) groups.push([])
    if (!isRepeat(text)) groups.at(-1)!.push(text)
  })
  if (groups.some((group) => unique(group).length < group.length)) return false
  const sorted = groups.every(isMonotonic)
  const numeric = groups.flat().every((text) => /^\W?\d/.test(text))
  const habit = empties / texts.length
  return outer !== undefined || habit >= (leftmost ? (sorted ? 0.15 : numeric ? 0.4 : 0.25) : 0.3)
}

/** Gives, for a column, the expression that yields `T` with that column filled in. */
export function findFactoring(
  { relation, columns }: Profile,
  { chosen }: Assignment,
): (column: ColumnProfile) => Expression {
  const rows = relation.rows.slice(0, EXAMINED_ROWS)
  const textsOf = ({ index }: ColumnProfile): string[] => rows.map((row) => row[index]!.text)
  const setsIn = (column: ColumnProfile): Assignment['chosen'] => chosen.filter((fit) => fit.column === column)
  const own = columns.filter(
    (column) => !column.role && !column.pictures && column.values.some((text) => /[\p{L}\d]/u.test(text)),
  )

  const chain: ColumnProfile[] = []
  let before = 0
  for (const [position, column] of own.entries()) {
    // An amount, or a name that leans on a value which its row does give, is missing rather than factored.
    const isAmount = setsIn(column).some(({ set }) => set.frame.type === 'quantity')
    const leans =
      chain.length === 0 &&
      setsIn(column).some(({ set }) =>
        own
          .slice(0, position)
          .flatMap(setsIn)
          .some((fit) => fit.set.name === set.frame.follows),
      )
    const outer = chain.length > 0 ? textsOf(chain.at(-1)!) : undefined
    const isLast = !own.slice(position + 1).some((later) => setsIn(later).length > 0)
    if (!isAmount && !leans && !isLast && isFactored(textsOf(column), outer, before === 0)) chain.push(column)
    else if (chain.length > 0 || ++before > MAX_COLUMNS_BEFORE) break
  }

  return (column) => {
    const level = chain.indexOf(column)
    if (level >= 0) return { op: 'unnest', columns: chain.slice(0, level + 1).map(({ name }) => name), input: TABLE }
    const marks = unique(textsOf(column).filter(isDitto))
    return marks.length > 0 ? { op: 'unnest', columns: [column.name], marks, input: TABLE } : TABLE
  }
}
