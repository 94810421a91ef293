/** A page about one record as one row: its name, its attribute-value pairs, its lists and its running text (section 4.1). */
import { groupBy, unique } from '../../common/collections'
import { isAsideHeading, isDigression } from '../../locale/furniture'
import type { Fragment } from '../../page/fragments'
import { signatureOf } from '../../page/markup-words'
import { parentElement, roleOf, type Element } from '../../page/nodes'
import { BLANK, joinCells, labelKey, type Cell } from '../../readings/cell'
import { addressPart, partsOfRelation, relationOf } from '../../readings/lists/cards'
import { withSubject } from '../../readings/lists/joining'
import type { Reading, SourceColumn, SourceRelation } from '../../readings/source-relation'
import { pictureOn } from '../../readings/subject/picture'
import {
  fragmentCell,
  fragmentsOutside,
  hasOpenNames,
  isNameLike,
  markingSets,
  marksRecord,
  singleValuesIn,
  type RecordContext,
} from './context'
import { pairsOf, type Pair } from './pairs'
import { withWholeNames } from './split-names'

const SHORT = 90
/** A page with more different values of one set than this is a menu or a list of them. */
const MAX_RIVALS = 10

const isChrome = ({ holders }: Fragment): boolean =>
  holders.some((holder) => ['footer', 'label', 'legend'].includes(holder.tagName) || roleOf(holder) === 'contentinfo')

const listOf = ({ holders }: Fragment): unknown =>
  holders.slice(-3).findLast(({ tagName }) => tagName === 'ul' || tagName === 'ol')

const levelOf = ({ holders, bold }: Fragment): number =>
  Number(holders.slice(-2).find(({ tagName }) => /^h\d$/.test(tagName))?.tagName[1] ?? (bold ? 7 : 8))

/** From an aside's heading to the next heading of its rank, or to the end of the element around it. */
function withoutAsides(fragments: readonly Fragment[]): Fragment[] {
  let aside: { depth: number; holder: unknown; level: number } | undefined
  return fragments.filter((fragment, index) => {
    const { text, bold, holders } = fragment
    if (aside && (holders[aside.depth] !== aside.holder || (aside.level < 7 && levelOf(fragment) <= aside.level)))
      aside = undefined
    if (!aside && text.length < 60 && bold && (isAsideHeading(text) || isDigression(text))) {
      const next = fragments[index + 1]?.holders ?? []
      const depth = holders.findLastIndex((holder, at) => next[at] === holder)
      aside = { depth, holder: holders[depth], level: levelOf(fragment) }
    }
    return !aside
  })
}

/** The most prominent fragment that names a record. */
function titleOf(fragments: readonly Fragment[], context: RecordContext): Fragment | undefined {
  if (hasOpenNames(context))
    return fragments
      .filter((one) => levelOf(one) <= 2 && isNameLike(one, context))
      .sort((a, b) => levelOf(a) - levelOf(b))[0]
  const named = fragments.filter(
    ({ text, linked }) =>
      !linked && text.length <= SHORT && marksRecord(text, context) && singleValuesIn(text, context).length > 1,
  )
  const prominent = named.toSorted((a, b) => levelOf(a) - levelOf(b))[0]
  return prominent && levelOf(prominent) > 4 ? named[0] : prominent
}

/** Single-attribute lists: the items under a heading are one cell with that label. */
function withLists(pairs: readonly Pair[], { vocabulary }: RecordContext): { label: string; cells: Cell[] }[] {
  const mayHead = ({ text }: Cell): boolean => text.length < 40 && !vocabulary.isValue(text)
  const entries: { label: string; cells: Cell[]; list: unknown; heading: string }[] = []
  for (const { label, labelled, value } of pairs) {
    const [last, list] = [entries.at(-1), listOf(value)]
    const isItem = !label && (/^[-•*✓✔] /.test(value.text) || (list !== undefined && !/\d{3}/.test(value.text)))
    if (isItem && last && last.list === list && last.label === last.heading && last.label !== '')
      last.cells.push(fragmentCell(value))
    else if (isItem && last && !last.label && last.list !== list && mayHead(last.cells[0]!)) {
      const heading = last.cells[0]!.text.replace(/:$/, '')
      Object.assign(last, { label: heading, heading, list, cells: [fragmentCell(value)] })
    } else
      entries.push({
        label,
        cells: [fragmentCell(value)],
        list,
        heading: labelled && (list !== listOf(labelled) || /^[-•*] /.test(value.text)) ? label : '',
      })
  }
  return entries
}

/** Whether like cells stand in three or more sibling items, as each review's score does. */
function isListed({ node }: Cell, alike: readonly Cell[]): boolean {
  const itemOf = (element: Element | undefined): Element | undefined => element && parentElement(element)
  const item = itemOf(node)
  const items = alike.flatMap((other) => {
    const own = itemOf(other.node)
    const isTwin = own && item && own.parentNode === item.parentNode && signatureOf(own) === signatureOf(item)
    return isTwin && signatureOf(other.node!) === signatureOf(node!) ? own : []
  })
  return unique(items).length > 2
}

/** The page as a relation of one row. Columns have keys, so that those of a site's other pages line up with them. */
export function pageAsRow(fragments: readonly Fragment[], context: RecordContext): SourceRelation {
  const title = titleOf(fragments, context)
  const entries = withLists(
    pairsOf(
      fragments.filter((fragment) => fragment !== title && !(fragment.linked && !/\d{3}/.test(fragment.text))),
      context,
    ),
    context,
  )
  const fields: (SourceColumn & { cell: Cell })[] = title
    ? [{ label: 'Title', key: 'title', cell: fragmentCell(title) }]
    : []
  for (const [key, [first]] of groupBy(
    entries.filter(({ label }) => label),
    ({ label }) => labelKey(label),
  )) {
    fields.push({ label: first!.label, key: `label ${key}`, cell: joinCells(first!.cells) })
  }
  // Of values that stand alone, the first of each set is the record's; the rest of the text describes it.
  const loose = entries.filter(({ label }) => !label).map(({ cells }) => cells[0]!)
  const marking = markingSets(context)
  const kindOf = ({ text }: Cell): string => {
    const sets =
      text.length <= SHORT / 2
        ? singleValuesIn(text, context)
            .map(({ set }) => set)
            .filter((set) => !marking.includes(set) || set.frame.type !== 'text')
        : []
    return unique(sets.map(({ name }) => name)).join()
  }
  const kinds = groupBy(loose, kindOf)
  for (const [kind, cells] of kinds) {
    const cell = kind && cells.slice(0, MAX_RIVALS).find((one) => !isListed(one, cells))
    if (cell) fields.push({ label: '', key: `loose ${kind}`, cell })
  }
  fields.push({ label: '', role: 'Details', cell: joinCells(kinds.get('') ?? [BLANK]) })
  const row = {
    columns: fields.map(({ label, key, role }) => ({ label, key, role })),
    rows: [fields.map(({ cell }) => cell)],
  }
  return withSubject(row, context.layout(), context.absolute)
}

/** Of a page's row: whether its first column is the title that names the record. */
export const hasTitle = ({ columns }: SourceRelation): boolean => columns[0]?.key === 'title'

/** What a page says of its own record: not its menus, its footer, its asides or these other listings. */
export const ownFragments = (context: RecordContext, listings: readonly Reading[]): Fragment[] =>
  withWholeNames([withoutAsides(fragmentsOutside(context, listings).filter((one) => !isChrome(one)))], context)[0]!

/** The record's link is the page's own address, and its picture the one by its heading, unless its data names them. */
export function withOwnAddress(relation: SourceRelation, { layout, absolute, address }: RecordContext): SourceRelation {
  const parts = partsOfRelation(relation)
  const picture = parts.some(({ column }) => column.role === 'Image') ? undefined : pictureOn(layout(), absolute)
  return relationOf(
    [
      ...parts.filter(({ column }) => column.role !== 'Link' || !address),
      ...addressPart('Link', [address ? { url: address } : undefined]),
      ...addressPart('Image', [picture && { url: picture.url, node: picture.box.element }]),
    ],
    1,
  )
}
