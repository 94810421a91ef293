/** What the Collect view offers for a source: the page's other lists, its further pages, and columns that are not in the table. */
import { columnsRead } from '../../algebra/reads'
import { count, unique } from '../../common/collections'
import { kindOfBox, missedOfKinds } from '../../readings/lists/kinds'
import { plainColumns } from '../../readings/lists/plain-list'
import type { Reading } from '../../readings/source-relation'
import { waysOnward } from '../../site/pagers/paging'
import { LOCATION } from '../../common/weights'
import type { Reviewed, ReviewedListing } from '../review/reviewed'
import { valuesAt } from '../views/pieces'
import { rowAround } from './pointing'
import { detailColumns, pageColumns, type PageColumn } from './page-columns'

/** Shops recommend fewer things than this beside a product. */
const SURE_ROWS = 16

export interface PageFacts {
  lists: {
    rows: number
    /** The first value of its first records. */
    examples: string[]
    isRead: boolean
    /** The list is so long, and so plainly the main one, that the page cannot be about one thing. */
    isSure: boolean
    /** The kinds by which its records could join those that are read. */
    kinds: string[]
  }[]
  isOne: boolean
  /** The greatest number in the pager, or 0 if that has none. Undefined if there is no next page. */
  lastPage: number | undefined
  /** The records link to pages of their own, which can be read. */
  hasLinks: boolean
  /** A limit, or the user, ended the reading before all pages were read. */
  isStopped: boolean
  spare: (Pick<PageColumn, 'column' | 'label'> & { filled: number; example: string })[]
}

/** The texts of each of the table's columns, by row. */
export function shownTexts(listing: ReviewedListing): string[][] {
  const rows = listing.candidate.reading.rows.map((_, row) => valuesAt(listing, row))
  return listing.standings.map((_, x) => rows.map((values) => values[x]![0]?.from.text ?? ''))
}

function spareColumns(listing: ReviewedListing): PageFacts['spare'] {
  const { reading } = listing.candidate
  const taken = listing.standings.flatMap(({ mapping }) => (mapping ? columnsRead(mapping.expression) : []))
  return [...pageColumns(reading), ...detailColumns(reading, shownTexts(listing))]
    .filter(({ column, texts }) => !taken.includes(column) && texts.some(Boolean))
    .map(({ column, label, texts }) => ({
      column,
      label,
      filled: count(listing.rows, (y) => texts[y]),
      example: texts.find(Boolean)!,
    }))
}

function listFacts(list: Reading, read: Reading | undefined, onFirstPage: number): PageFacts['lists'][number] {
  const first = plainColumns(list, list.kind)[0]?.index ?? 0
  const node = list.rows.at(-1)!.find((cell, x) => cell.node && !list.columns[x]!.role)?.node
  const isRead =
    read !== undefined &&
    read.kind !== 'page' &&
    (list.nodes[0] === read.nodes[0] || (!!node && rowAround(read, node) !== undefined))
  const kinds = unique(list.records?.map(([box]) => kindOfBox(box!)) ?? [])
  const own = read?.records?.slice(0, onFirstPage) ?? []
  return {
    rows: list.rows.length,
    examples: list.rows.flatMap((row) => row[first]?.shown || []).slice(0, 3),
    isRead,
    isSure: list.rows.length >= SURE_ROWS && (list.odds ?? Infinity) > LOCATION.mainOdds,
    kinds: !isRead && own.length > 0 && missedOfKinds(kinds, own).length > 0 ? kinds : [],
  }
}

export function pageFactsOf({ first, isStopped, listings: [listing] }: Reviewed, canFollow: boolean): PageFacts {
  const reading = listing?.candidate.reading
  const { next, last } = waysOnward({ ...first, main: first.listing?.reading })
  const isOne = reading?.kind === 'page'
  return {
    lists: first.location.lists().map((list) => listFacts(list, reading, first.listing?.reading.rows.length ?? 0)),
    isOne,
    isStopped,
    lastPage: next && canFollow && !isOne ? last : undefined,
    hasLinks: canFollow && !isOne && (reading?.columns.some(({ role }) => role === 'Link') ?? false),
    spare: listing ? spareColumns(listing) : [],
  }
}
