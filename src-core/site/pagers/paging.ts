/** Finds the ways to a listing's other pages (section 1.1, "Tables Displayed Piecemeal"). */
import { gather, groupBy, lazy, maxBy, picked } from '../../common/collections'
import { NUMBER } from '../../locale/numbers'
import { wordPattern, wordsFor } from '../../locale/words'
import type { Element } from '../../page/nodes'
import type { Page } from '../../page/page'
import type { Outline } from '../../page/passages'
import type { Reading } from '../../readings/source-relation'
import type { Measures } from '../../structure/evidence/measures'
import { scoreOf } from '../../structure/regions'
import type { Resolver } from '../links'
import type { PageRequest } from '../loader'
import { controlsAmong, piecesOn, saysNext, type Control } from './controls'
import { measurerOf, runOf } from './evidence'
import { runsAmong, type Run } from './runs'
import { statedMore, statedNext } from './stated'
import { PAGER } from './weights'
import { quote } from '../../common/wording'

export interface Way {
  request: PageRequest
  text: string
  /** It says in words that it leads to the next page, so a page without records there is worth a warning. */
  explicit: boolean
}

/** A page that some controls lead to. It has each measure as strongly as any of them does. */
export interface Target {
  controls: Control[]
  measures: Measures
}

/** These tell against a page only if they hold of every control that leads there. */
const OF_ALL = [
  'hidden',
  'inHead',
  'otherWords',
  'repeated',
  'inShowcase',
  'inFilter',
  'inRecord',
  'toEnd',
  'doubleArrow',
  'otherThing',
]

export interface Paged {
  page: Page
  url: string
  resolve: Resolver
  /** Its records. */
  main: Reading | undefined
}

/** The records' own pages are no further pages of their listing. Nor is any link of a page about one thing. */
function ownLinksOf({ rows, columns, kind }: Reading, resolve: Resolver): Set<string | undefined> {
  const isOwn = (x: number): boolean => kind === 'page' || columns[x]!.role === 'Link'
  return new Set(
    gather(rows, (row) =>
      picked(
        row.filter((_, x) => isOwn(x)),
        ({ href }) => resolve(href),
      ),
    ),
  )
}

const markupOf = ({ records, rows }: Reading): Element[] =>
  records
    ? gather(records, (record) => picked(record, ({ node, element }) => !node && element))
    : gather(rows, (row) => picked(row, ({ node }) => node))

export function targetsOn({ page, url: from, resolve, main }: Paged): { targets: Target[]; runs: Run[] } {
  const pieces = piecesOn(page)
  const own = lazy(() => (main ? ownLinksOf(main, resolve) : new Set()))
  const controls = controlsAmong(pieces, page, from, resolve).filter(({ request }) => !own().has(request.url))
  const runs = runsAmong(pieces, controls)
  const records = new Set(main && controls.length > 0 ? markupOf(main) : [])
  const measure = measurerOf({ from, controls, runs, records })
  const targets = [...groupBy(controls, ({ request: { url, body } }) => `${url} ${body}`).values()].map((same) => {
    const each = same.slice(0, 8).map(measure)
    const pooled = (name: string): number =>
      Math[OF_ALL.includes(name) ? 'min' : 'max'](...each.map((one) => one[name]!))
    return { controls: same, measures: Object.fromEntries(Object.keys(each[0]!).map((name) => [name, pooled(name)])) }
  })
  return { targets, runs }
}

function wayBy(controls: readonly Control[]): Way {
  const worded = controls
    .map(({ text, described }) => text || described)
    .find((text) => /\p{L}/u.test(text) && saysNext(text))
  return { request: controls[0]!.request, text: worded ?? controls[0]!.text, explicit: worded !== undefined }
}

export interface Ways {
  /** To the page right after this one. */
  next: Way | undefined
  /** To the other pages that its pager names, the later ones first. They lead past a page that fails. */
  others: Way[]
  /** The greatest number in its pager, or 0. */
  last: number
  /** It has further pages, to which no way is known. */
  warning?: string | undefined
}

function waysInData({ page, url: from, resolve }: Paged): Ways {
  const url = resolve(statedNext(page))
  if (url) return { next: { request: { url, from }, text: url, explicit: false }, others: [], last: 0 }
  const more = statedMore(page)
  const warning = more && `The records may be incomplete: ${quote(more)} tells of more, but names no address.`
  return { next: undefined, others: [], last: 0, warning }
}

export function waysOnward(paged: Paged): Ways {
  if (paged.page.isData) return waysInData(paged)
  const { targets, runs } = targetsOn(paged)
  const best = maxBy(targets, ({ measures }) => scoreOf(measures, PAGER))
  const next = best && scoreOf(best.measures, PAGER) > 0 ? best : undefined
  const isPager = (run: Run): boolean =>
    next
      ? next.controls.some((control) => runOf(control, [run]))
      : run.isMarked && targets.some(({ controls, measures }) => measures.countsPages && runOf(controls[0]!, [run]))
  const { numbers = [], current = 0 } = runs.find(isPager) ?? {}
  // The last page's number stands apart from the run, and would come out of turn.
  const near = numbers.filter(({ first }, at) => at === 0 || first <= numbers[at - 1]!.last + 2)
  const others = near
    .toSorted((a, b) => Number(a.first <= current) - Number(b.first <= current))
    .flatMap(({ control }) => (control && !next?.controls.includes(control) ? wayBy([control]) : []))
  return { next: next && wayBy(next.controls), others, last: Math.max(0, ...numbers.map(({ last }) => last)) }
}

const countOf = (): string => String.raw`(?:${wordsFor('of')}|/) ?(${NUMBER})`
const pagesOf = wordPattern(() => String.raw`${wordsFor('page')} \d+ ?${countOf()}`)
const rowsOf = wordPattern(() => String.raw`\b\d+ ?(?:-|–|${wordsFor('to')}) ?\d+ ${wordsFor('of')} (${NUMBER})`)

/** Where the page itself says that there is more than was read: "Page 1 of 9", "1–20 of 300". */
export function moreWarnings({ passages }: Outline, pages: number, rows: number): string[] {
  const exceeds = (text: string, pattern: RegExp, amount: number): boolean =>
    Number(pattern.exec(text)?.[1]?.replace(/\D/g, '')) > amount
  const sign = passages
    .map(({ shown }) => shown)
    .find((text) => text.length < 100 && (exceeds(text, pagesOf(text), pages) || exceeds(text, rowsOf(text), rows)))
  return sign
    ? [
        `The records may be incomplete: the page says ${quote(sign)}. If its pager needs scripts, use a browser (--browser).`,
      ]
    : []
}
