/** Gathers a listing's rows from all of its pages, each row once. */
import { lazy, sum } from '../common/collections'
import { concatenate, type Reading, type SourceRelation } from '../readings/source-relation'
import { groupedByKind, quote } from '../common/wording'
import type { Crawl, CrawledPage } from './crawl'
import type { PageRequest } from './loader'
import { moreWarnings, waysOnward, type Way } from './pagers/paging'
import { isLastAgain, keysOfRows, repeatsWarning, rowKey, withoutRepeats, type Rows } from './repeats'

export interface Gathered extends Rows {
  pages: number
  /** Rows that were left out because an earlier page had them. */
  repeats: number
  /** Pages that were cut off, or that a "Next" led to and that only repeat others. */
  shortfalls: number
  /** The way on from the last page that brought rows. */
  next: Way | undefined
  /** Nothing tells of rows that were not read. */
  isWhole: boolean
  warnings: string[]
}

const NAMED_DEAD_ENDS = 3

/** With its links absolute, so that rows of different pages can stand together. */
const resolved = ({ columns, rows, records }: Rows, { resolve }: CrawledPage): Rows => ({
  columns,
  records,
  rows: rows.map((row) =>
    row.some(({ href }) => href) ? row.map((cell) => (cell.href ? { ...cell, href: resolve(cell.href) } : cell)) : row,
  ),
})

/** "The attributes remain the same across pages while the values change" (section 3): such a first row is the header. */
function withConstantRowAsHeader(parts: Rows[]): Rows[] {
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

export interface Continuations<Read> {
  /** Frames beside the first page that have records too. */
  panes: readonly Read[]
  /** Further searches. */
  searches: readonly PageRequest[]
  /** Whether to follow pagers. */
  paging: boolean
}

/** `first` has records. */
export async function gatherPages<Read extends CrawledPage>(
  first: Read,
  { panes, searches, paging }: Continuations<Read>,
  crawl: Crawl<Read>,
): Promise<Gathered> {
  const reading = (crawl.earlier = first.main!)
  const parts: Rows[] = []
  const ofPages: { url: string; warning: string }[] = []
  /** The rows so far. Most listings have one page, whose rows need no keys. */
  const known = lazy(() => new Set(keysOfRows(parts[0]!)))
  const lost: string[] = []
  let [shortfalls, isPartial] = [0, false]
  let next: Way | undefined

  /** The page's rows, if some are new. */
  function take(page: Read): Reading | undefined {
    const found = page === first ? reading : crawl.continuation(reading, page)
    if (!found)
      return page.main && page.main.kind !== 'page'
        ? crawl.fail(page.url, 'its records are in other columns')
        : undefined
    const part = resolved(found, page)
    if (parts.length > 0) {
      const before = known().size
      for (const key of keysOfRows(part)) known().add(key)
      if (known().size === before) return undefined
    }
    parts.push(part)
    shortfalls += Number(page.page.truncated)
    isPartial ||= page.isPartial
    if (page !== first)
      ofPages.push(...[...page.warnings, ...(found.warnings ?? [])].map((warning) => ({ url: page.url, warning })))
    return found
  }

  /** Goes on from each page that brings new rows, nearest way first, and comes back for the ways that it passed. */
  async function takeAll(start: Read | undefined): Promise<void> {
    const ways: Way[] = []
    let way: Way | undefined
    /** Tells of the next page that was lost last, until a way leads past it. */
    let deadEnd: string | undefined
    for (let page = start; page || ways.length > 0;) {
      const part = page && take(page)
      if (part) deadEnd = undefined
      else if (page && way && way === next) {
        const again = crawl.continuation(reading, page)
        if (again && way.explicit) shortfalls++
        if (again && !isLastAgain({ ...again, ...resolved(again, page) }, parts))
          deadEnd = repeatsWarning(way.request.url, page.url)
        else if (!again && !page.main && way.explicit)
          crawl.fail(page.url, `${quote(way.text)} leads there, but it has no records`)
        else if (!again && !page.main) deadEnd = `The records may be incomplete: the next page, ${page.url}, has none.`
      }
      if (page && part) {
        for (const content of page.later) take(await crawl.surveyOf({ url: page.url, content }))
        const onward = paging ? waysOnward({ ...page, main: part }) : undefined
        next = onward?.next
        deadEnd = onward?.warning
        if (onward) ways.unshift(...(onward.next ? [onward.next] : []), ...onward.others)
      }
      way = ways.shift()
      if (way && way === next && /^https?:/.test(first.url) && !crawl.loader.mayFollow(way.request.url))
        deadEnd = `The records may be incomplete: the next page, ${way.request.url}, is on another site (--any-site).`
      const request = way && crawl.isNew(way.request) ? way.request : undefined
      page = request && (await crawl.attempt(request))
      if (request && !page && way === next && !crawl.stopped)
        deadEnd = `Any pages after ${request.url} are missing too.`
    }
    if (deadEnd) lost.push(deadEnd)
  }

  for (const page of [first, ...panes]) await takeAll(page)
  for (const request of searches) await takeAll(await crawl.attempt(request))
  crawl.earlier = undefined
  const headed = withConstantRowAsHeader(parts)
  const fresh = withoutRepeats(headed)
  const whole = {
    ...concatenate(fresh),
    records: fresh.every(({ records }) => records) ? fresh.flatMap(({ records }) => records!) : undefined,
  }
  const repeats = sum(headed.map(({ rows }) => rows.length)) - whole.rows.length
  const more = paging ? moreWarnings(first.outline, parts.length, whole.rows.length + repeats) : []
  const warnings = [...groupedByKind(ofPages), ...lost.slice(0, NAMED_DEAD_ENDS), ...more]
  return {
    ...whole,
    pages: parts.length,
    repeats,
    shortfalls,
    next,
    warnings,
    isWhole: !isPartial && more.length === 0 && lost.length === 0,
  }
}
