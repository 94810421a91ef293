/** Gathers a listing's rows from all of its pages, each row once. */
import { maxBy, share } from '../collections'
import { holdsRecords } from '../mapping/location'
import type { Cell } from '../tables/cell'
import { columnKeys, concatenate, type Reading, type SourceRelation } from '../tables/source-relation'
import type { PageRequest } from './loader'
import { nextPage } from './paging'
import type { SitePage, Visit } from './visit'

export interface Gathered extends SourceRelation {
  pages: number
  warnings: string[]
}

/** With its links absolute, so that rows of different pages can stand together. */
const resolved = ({ columns, rows }: SourceRelation, { resolve }: SitePage): SourceRelation => ({
  columns,
  rows: rows.map((row) =>
    row.some(({ href }) => href) ? row.map((cell) => (cell.href ? { ...cell, href: resolve(cell.href) } : cell)) : row,
  ),
})

/** A link's query may name the page that it is on, so only its other parts tell records apart. */
const rowKey = (row: readonly Cell[]): string =>
  row
    .filter(({ text }) => text)
    .map(({ text, href }) => `${text} ${href?.replace(/[?&](page|p|start|offset|from)=[^&]*/g, '') ?? ''}`)
    .join('\0')

/** The reading on a later page that has the first page's columns, whatever its own score. */
function continuation(first: Reading, { location }: SitePage): Reading | undefined {
  const keys = columnKeys(first.columns)
  const likeness = ({ columns, kind }: Reading): number =>
    kind === first.kind
      ? share(columnKeys(columns), (key) => keys.includes(key)) * Math.min(1, columns.length / keys.length)
      : 0
  const isLabelled = first.columns.some(({ label }) => label)
  const alike = location.candidates.filter(
    (candidate) => likeness(candidate.reading) >= 0.5 && (isLabelled || holdsRecords(candidate)),
  )
  return maxBy(alike, (candidate) => likeness(candidate.reading) + candidate.score / 10)?.reading
}

/** "The attributes remain the same across pages while the values change" (section 3): such a first row is the header. */
function withConstantRowAsHeader(parts: SourceRelation[]): SourceRelation[] {
  const [{ columns, rows }] = parts as [SourceRelation]
  const isConstant =
    parts.length > 1 && parts.every((part) => part.rows.length > 1 && rowKey(part.rows[0]!) === rowKey(rows[0]!))
  if (!isConstant || columns.some(({ label, key }) => label || key) || rows[0]!.some(({ text }) => /\d\d/.test(text)))
    return parts
  return parts.map((part) => ({
    columns: part.columns.map((column, x) => ({ ...column, label: part.rows[0]![x]!.text })),
    rows: part.rows.slice(1),
  }))
}

function withoutRepeats(parts: readonly SourceRelation[]): SourceRelation[] {
  const seen = new Set<string>()
  return parts.map(({ columns, rows }) => {
    // Equal rows on one page are two records; on two pages they are one that moved.
    const fresh = rows.filter((row) => !seen.has(rowKey(row)))
    for (const row of rows) seen.add(rowKey(row))
    return { columns, rows: fresh }
  })
}

/** `otherStarts` are further searches, whose results continue the listing. `paging` is off for "only the given pages". */
export async function gatherPages(
  first: SitePage,
  otherStarts: readonly PageRequest[],
  visit: Visit,
  paging: boolean,
): Promise<Gathered> {
  const { reading } = first.listing!
  const parts = [resolved(reading, first)]
  const warnings: string[] = []
  const known = new Set<string>()

  /** Whether the page had rows that no earlier one had. */
  function take(page: SitePage, isExpected: boolean): boolean {
    const found = page === first ? reading : continuation(reading, page)
    if (!found) return !!(isExpected && page.listing && visit.fail(page.url, 'its records are in other columns'))
    const part = page === first ? parts[0]! : resolved(found, page)
    const before = known.size
    for (const row of part.rows) known.add(rowKey(row))
    if (page !== first && known.size > before) parts.push(part)
    if (page !== first) warnings.push(...page.warnings.map((warning) => `${page.url}: ${warning}`))
    return known.size > before
  }

  async function takeAll(start: SitePage | undefined): Promise<void> {
    for (let [page, number] = [start, 1]; page && take(page, true); number++) {
      for (const content of page.later) take(await visit.surveyOf({ url: page.url, content }), false)
      const request: PageRequest | undefined = paging ? nextPage(page.page, page.url, number, page.resolve) : undefined
      page = request && visit.isNew(request) ? await visit.attempt(request) : undefined
    }
  }

  await takeAll(first)
  for (const request of otherStarts) await takeAll(await visit.attempt(request))
  return { ...concatenate(withoutRepeats(withConstantRowAsHeader(parts))), pages: parts.length, warnings }
}
