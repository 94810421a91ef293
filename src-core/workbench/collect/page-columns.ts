/** The columns that a list, or a page about one thing, has with no ontology. */
import { groupBy, isPresent, range, share, spread, unique } from '../../common/collections'
import { isAddress } from '../../embedded/properties'
import { isMoney } from '../../locale/value-kinds'
import { spacedOut } from '../../mapping/headers'
import { plainColumns } from '../../readings/lists/plain-list'
import { columnNames, isAddressColumn, type Reading } from '../../readings/source-relation'
import { columnOfStatement } from '../../readings/subject/columns'
import { SITE_SAMPLE } from '../../common/limits'
import { statementNamed } from '../../readings/subject/peers'
import type { Statement } from '../../readings/subject/statement'
import type { PageSubject } from '../../readings/subject/subject'

export interface PageColumn {
  /** As mappings name it. */
  column: string
  /** What a person would call it. */
  label: string
  /** For each row. */
  texts: string[]
  address?: 'link' | 'image' | undefined
  /** The column is included by default, in a table that nobody has shaped yet. */
  isChief: boolean
}

/** More than these do not fit beside the page. The others are in the column chooser. */
const MOST_CHIEF = 8
const MOST_STATED = 12

function columnsOfList(reading: Reading): PageColumn[] {
  const [{ columns, rows, kind }, names] = [reading, columnNames(reading.columns)]
  const plain = plainColumns(reading, kind).filter(({ index }) => columns[index]!.role !== 'Linked')
  const isUsual = (x: number): boolean =>
    !['button', 'spoken'].includes(columns[x]!.field?.trait ?? '') &&
    share(rows, (row) => row[x]!.text) >= 0.25 &&
    (columns[x]!.label !== '' || unique(rows.flatMap((row) => row[x]!.text || [])).length > 1 || rows.length === 1)
  // A table's own columns are all wanted. The fields within its cells are as those of cards.
  const chief = plain.filter(({ index }) => isUsual(index)).slice(0, MOST_CHIEF)
  const constant = range(columns.length).filter((x) => !columns[x]!.role && !plain.some(({ index }) => index === x))
  return [...plain, ...constant.map((index) => ({ index, header: names[index]! }))].map((one) => ({
    column: names[one.index]!,
    label: one.header,
    texts: rows.map((row) => row[one.index]!.text),
    address: isAddressColumn(columns[one.index]!)
      ? columns[one.index]!.role === 'Link'
        ? 'link'
        : 'image'
      : undefined,
    isChief: chief.includes(one) || (kind === 'table' && !columns[one.index]!.field),
  }))
}

export function labelOfStatement({ label, before, marks, text, origin, measures }: Statement): string {
  if (measures.heading) return 'Title'
  const own =
    origin === 'shown' ? label : spacedOut(label.replace(/ (name|value)$/, '').replace(/^(\S+ )+(?=\S{6})/, ''))
  const name =
    own ||
    (isMoney(text) ? 'Price' : (measures.bond ?? 0) >= 0.7 ? before : '') ||
    (text.length > 100 ? 'Description' : marks[0]) ||
    'Text'
  return name.replace(/^./u, (first) => first.toUpperCase())
}

/** The more it has, the further left it goes. With none, it is no column. */
function useOf({ origin, label, text, measures }: Statement, isSteady: boolean): number {
  if (measures.heading) return 5
  if (origin === 'schema')
    return measures['schema of subject'] && !isAddress(text) && !/@|^\S+ \S+ \S+ /.test(label) ? 1 : 0
  if (origin !== 'shown') return Number(origin === 'meta' && /^(og:)?description$/.test(label)) / 2
  if (measures.struck || measures.button || measures['holds label']) return 0
  if (label) return (measures['not far'] ?? 0) > 0.2 && label.length <= 30 ? 3 : 0
  const isNear = (measures.near ?? 0) > 0.4 && !measures['before heading'] && !measures['cut out']
  if (isMoney(text)) return isNear ? 4 : 0
  return isSteady && isNear && (measures.repeated ?? 0) < 0.3 && !(measures.lines && measures.joined) ? 2 : 0
}

/** `subjects` has each row's page. `known` are the columns that the table has, which are not made again. */
function columnsOfPages(
  subjects: readonly (PageSubject | undefined)[],
  start: string,
  known: readonly string[][],
): PageColumn[] {
  const sample = spread(subjects.filter(isPresent), SITE_SAMPLE)
  const named = groupBy(
    sample.flatMap(({ statements }) => statements),
    ({ names }) => names[0]!,
  )
  const useful = [...named]
    .filter(([, same]) => same.length >= sample.length / 2)
    .filter(([, same]) => sample.length < 3 || unique(same.map(({ text }) => text)).length > 1)
    .map(([name, same]) => ({ name, first: same[0]!, use: useOf(same[0]!, same.length > 2) }))
    .filter(({ use }) => use > 0)
    .sort((a, b) => b.use - a.use)
  const columns: PageColumn[] = []
  const bare = (text = ''): string => text.toLowerCase().replace(/[.,]00\b|[^\p{L}\d]/gu, '')
  for (const { name, first } of useful) {
    const texts = subjects.map((subject) => (subject && statementNamed(subject, name)?.text) ?? '')
    const isCopyOf = (other: readonly string[]): boolean =>
      share(texts, (text, y) => !text || bare(text) === bare(other[y])) >= 0.8
    const label = labelOfStatement(first)
    const isSaid = label !== 'Text' && columns.some((other) => other.label.toLowerCase() === label.toLowerCase())
    if (!isSaid && ![...known, ...columns.map((other) => other.texts)].some(isCopyOf))
      columns.push({ column: start + columnOfStatement(name), label, texts, isChief: columns.length < MOST_STATED })
  }
  return columns
}

export function pageColumns(reading: Reading): PageColumn[] {
  if (!reading.subject) return columnsOfList(reading)
  const addresses = reading.columns.flatMap(({ role }, x): PageColumn[] =>
    role === 'Link' || role === 'Image'
      ? [
          {
            column: columnNames(reading.columns)[x]!,
            label: role,
            texts: [reading.rows[0]![x]!.text],
            address: role === 'Link' ? 'link' : 'image',
            isChief: true,
          },
        ]
      : [],
  )
  return columnsOfPages([reading.subject], '', []).toSpliced(1, 0, ...addresses)
}

/** The columns that the records' own pages add to those that are `known`. */
export const detailColumns = ({ linked }: Reading, known: readonly string[][]): PageColumn[] =>
  linked ? columnsOfPages(linked.subjects, `${linked.via}/`, known) : []
