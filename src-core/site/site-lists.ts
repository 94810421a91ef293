/** From one address to its lists, with no ontology. The main list is followed over its pages. */
import { count, share } from '../common/collections'
import { webAddressOf } from '../page/addresses'
import { ALL_HIDDEN, hiddenRowsWarning, isFolded, revealRows, withNothingHidden } from '../page/hidden'
import { closest, type Element } from '../page/nodes'
import type { Page } from '../page/page'
import { missingRowsWarning } from '../readings/declared-rows'
import { withDatesApart } from '../readings/lists/datelines'
import { listsOn, type PageLists } from '../readings/lists/page-lists'
import { plainList, type PlainList } from '../readings/lists/plain-list'
import { columnKeys, isAddressColumn, type Reading } from '../readings/source-relation'
import { LOCATION } from '../common/weights'
import { Crawl, pageOf, type CrawledPage } from './crawl'
import { gatherPages } from './later-pages'
import { acts, needsScripts, refreshOf, resolverOf } from './links'
import type { LoadedPage, PageLoader } from './loader'
import { waysOnward, type Paged } from './pagers/paging'

export interface ListsOptions {
  /** Read the main list's further pages, if the first is on the web. Default: true. */
  follow?: boolean | undefined
  /** Also read rows that the page hides. Default: false. */
  includeHidden?: boolean | undefined
}

export interface ListsResult {
  lists: PlainList[]
  /** The page after the last one that was read. */
  next: string | null
  /** No page or row of the main list is known to be missing. */
  complete: boolean
  warnings: string[]
}

type ListedPage = CrawledPage & Pick<PageLists, 'lists'>

/** A saved page's pager leads to where it was saved from. */
export function pagingOf({ page, url, main }: Omit<Paged, 'resolve'>): Paged {
  const from = webAddressOf(page, url) ?? url
  return { page, url: from, resolve: resolverOf(page, from), main }
}

/** How many of the hidden rows would be part of this list, or of its records. */
function countHiddenIn({ nodes, records }: Reading, rows: ReadonlySet<Element>): number {
  const holders = new Set<unknown>(nodes.map(({ parentNode }) => parentNode))
  const own = new Set(nodes)
  return count([...rows], (row) =>
    records && !isFolded(row) ? holders.has(row.parentNode) : closest(row, (up) => own.has(up)),
  )
}

class ListsCrawl extends Crawl<ListedPage> {
  constructor(
    loader: PageLoader,
    private readonly includeHidden: boolean,
  ) {
    super(loader)
  }

  async surveyOf(loaded: LoadedPage): Promise<ListedPage> {
    const [{ url, later = [] }, shown] = [loaded, pageOf(loaded)]
    const revealed = revealRows(shown)
    const listed = (page: Page): PageLists & { page: Page } => ({ ...listsOn(page, url, this.earlier), page })
    const asked = listed(revealed && this.includeHidden ? revealed.page : shown)
    const whole = asked.odds < 0 ? withNothingHidden(shown) : undefined
    const behind = whole && listed(whole)
    const isBehind =
      behind && behind.odds > LOCATION.hiddenOdds && behind.lists[0]!.rows.length > (asked.lists[0]?.rows.length ?? 0)
    const { page, lists, outline, warnings } = isBehind ? behind : asked
    const [main] = lists
    const hidden = main && revealed && page === shown ? countHiddenIn(main, revealed.rows) : 0
    return {
      ...{ page, url, lists, main, outline, later },
      resolve: resolverOf(page, url),
      isPartial: shown.truncated || hidden > 0 || Boolean(loaded.warnings?.length),
      warnings: [...shown.warnings, ...warnings, ...hiddenRowsWarning(hidden), ...(isBehind ? [ALL_HIDDEN] : [])],
    }
  }

  continuation(first: Reading, { lists }: ListedPage): Reading | undefined {
    const keys = new Set(columnKeys(first.columns))
    return lists.find(
      ({ kind, columns }) => kind === first.kind && share(columnKeys(columns), (key) => keys.has(key)) >= 0.5,
    )
  }
}

const hasRelativeAddresses = ({ columns, rows }: Reading): boolean =>
  columns.some(
    (column, x) => isAddressColumn(column) && rows.some((row) => row[x]!.text && !URL.canParse(row[x]!.text)),
  )

const AS_WRITTEN = 'The file does not say where it was saved from, so its addresses stay as they are written.'

function whyNone({ page, outline }: ListedPage): string {
  const advice = ' Its scripts may build one: a browser can run them (--browser).'
  return `The page has no list of records.${needsScripts(page, outline.passages.length) ? advice : ''}`
}

/** Throws an InputError if the first page cannot be read. A later one that fails is named in a warning. */
export async function listsOfSite(
  start: string,
  loader: PageLoader,
  { follow = true, includeHidden = false }: ListsOptions = {},
): Promise<ListsResult> {
  const crawl = new ListsCrawl(loader, includeHidden)
  const opened = await crawl.open({ url: start, asItIs: !follow })
  const moved = follow && !opened.main ? refreshOf(opened.page, opened.resolve) : undefined
  const first =
    moved && loader.mayFollow(moved) && !acts(moved) ? await crawl.open({ url: moved, from: opened.url }) : opened
  const { main, lists, warnings } = first
  const paging = follow && /^https?:/.test(first.url)
  const gathered = main && (await gatherPages(first, { panes: [], searches: [], paging }, crawl))
  const { request } = (gathered && paging ? gathered.next : waysOnward(pagingOf(first)).next) ?? {}
  // A form that is posted has no address that would lead there.
  const next = request && request.body === undefined && !crawl.read.has(request.url) ? request.url : null
  if (!main || !gathered)
    return { lists: [], next, complete: !first.isPartial, warnings: [...warnings, whyNone(first)] }
  const missing = missingRowsWarning(main, gathered.rows.length)
  return {
    lists: [plainList(gathered, main.kind), ...lists.slice(1).map((other) => plainList(other, other.kind))]
      .filter(({ header }) => header.length > 0)
      .map(withDatesApart),
    next,
    complete: gathered.isWhole && crawl.gaps === 0 && missing.length === 0,
    warnings: [
      ...warnings,
      ...(main.warnings ?? []),
      ...(hasRelativeAddresses(main) ? [AS_WRITTEN] : []),
      ...crawl.warnings,
      ...gathered.warnings,
      ...missing,
    ],
  }
}
