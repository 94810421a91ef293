/** Joins embedded items to the records that the page shows. They fill gaps and add columns; what is shown stays as it is. */
import {
  count,
  gather,
  groupBy,
  isPresent,
  memoizeWeakly,
  range,
  share,
  spread,
  unique,
} from '../../common/collections'
import { embeddedIn, type Embedded, type ItemList } from '../../embedded/embedded'
import type { Item } from '../../embedded/items'
import { isAddress, propertyFor } from '../../embedded/properties'
import type { Absolute } from '../../page/addresses'
import { wordsIn } from '../../page/markup-words'
import { closest, propertyOf } from '../../page/nodes'
import type { Layout } from '../../structure/layout'
import { isEmblem } from '../../structure/own-picture'
import type { RecordBoxes } from '../../structure/region'
import { BLANK, labelKey, type Cell } from '../cell'
import type { SourceRelation } from '../source-relation'
import { isStandard, subjectItems } from '../subject/unshown'
import { partsOfRelation, relationOf, type Part } from './cards'
import { partsOfItems } from './items'

type Paired = (Item | undefined)[]

const pathOf = (url: string): string =>
  url
    .replace(/^(https?:)?\/\/[^/]+|[?#].*$/g, '')
    .replace(/\/$/, '')
    .toLowerCase()
const idsIn = (text: string): string[] => text.match(/(?<![a-z\d])(?=[a-z]*\d)[a-z\d]{5,}/gi) ?? []

interface Shown {
  link: string
  /** Those that are long enough to tell a record by. */
  texts: string[]
  /** All of them in a row. */
  whole(): string
}

/** By a key that only one record and one item have, or else by one that as many records as items have, in order. */
function pairedBy(
  items: readonly Item[],
  records: readonly Shown[],
  paired: Paired,
  ofItem: (item: Item) => string[],
  ofRecord: (record: Shown) => string[],
): void {
  const holders = <Thing>(
    things: readonly Thing[],
    keysOf: (thing: Thing) => string[],
  ): Map<string, { at: number }[]> =>
    groupBy(
      things.flatMap((thing, at) => unique(keysOf(thing)).flatMap((key) => (key ? { key, at } : []))),
      ({ key }) => key,
    )
  const [inItems, taken] = [holders(items, ofItem), new Set(paired)]
  for (const [key, own] of holders(records, ofRecord)) {
    const others = inItems.get(key) ?? []
    if (others.length !== own.length) continue
    own.forEach(({ at }, copy) => {
      const item = items[others[copy]!.at]!
      if (!paired[at] && !taken.has(item)) taken.add((paired[at] = item))
    })
  }
}

function pairedWith(items: readonly Item[], records: readonly Shown[]): Paired {
  const paired: Paired = records.map(() => undefined)
  const [name = 'name', link = ''] = namingProperties(items)
  const paths = groupBy(records, (record) => pathOf(record.link))
  const ids = (item: Item): string[] =>
    [...item].flatMap(([path, value]) =>
      /^\S*(id|sku|slug|code|vin|number)$/i.test(path) && value.length > 4 ? value.toLowerCase() : [],
    )
  pairedBy(
    items,
    records,
    paired,
    (item) => [pathOf(item.get(link) ?? '')],
    (record) => (record.link.includes('?') && paths.get(pathOf(record.link))!.length > 1 ? [] : [pathOf(record.link)]),
  )
  pairedBy(items, records, paired, ids, (record) =>
    [...idsIn(record.link), ...record.link.split(/[/?=&]/)].map((id) => id.toLowerCase()),
  )
  pairedBy(
    items,
    records,
    paired,
    (item) => [labelKey(item.get(name) ?? '')],
    ({ texts }) => texts,
  )
  // Items that are as many as the records, and each named in the record of its place, are in page order.
  const isNamedIn = (item: Item, y: number): boolean =>
    item.has(name) && records[y]!.whole().includes(labelKey(item.get(name)!))
  return items.length === records.length && !paired.every(Boolean) && items.every(isNamedIn) ? [...items] : paired
}

/** The items that lie in each record's own markup, as one. */
function itemsWithin(items: Embedded['items'], records: readonly RecordBoxes[]): Paired {
  const owners = new Map(
    records.flatMap((record, y) => record.flatMap(({ node, element }) => (node ? [] : [[element, y] as const]))),
  )
  const within = groupBy(items, ({ element }) => owners.get(closest(element, (up) => owners.has(up))!))
  const isPart = ({ element, syntax }: Embedded['items'][number]): boolean =>
    (syntax === 'microdata' || syntax === 'RDFa') &&
    propertyOf(element) !== undefined &&
    !/^item(ListElement|Offered)?$/.test(propertyOf(element)!) &&
    !owners.has(element)
  return records.map((_, y) => {
    const own = (within.get(y) ?? []).filter((one) => !isPart(one)).slice(0, 6)
    return own.length > 0 ? new Map(own.toReversed().flatMap(({ item }) => [...item()])) : undefined
  })
}

const valueKey = memoizeWeakly(({ text }: Cell): string =>
  /\p{L}{4}/u.test(text) ? labelKey(text) : text.replace(/[.,]00?(?!\d)|\D/g, '') || text,
)

/** The share of the records that have both in which they have the same, if enough do to tell. */
function agreement(a: Part, b: Part): number {
  const both = spread(
    range(a.cells.length).filter((y) => a.cells[y]!.text && b.cells[y]!.text),
    30,
  )
  const differ = unique(both.map((y) => a.cells[y]!.text)).length >= Math.min(3, a.cells.length)
  return differ ? share(both, (y) => valueKey(a.cells[y]!) === valueKey(b.cells[y]!)) : 0
}

/** A property with the values of a visible field says what that field is, and fills its gaps if it never differs from it. */
function withParts(shown: readonly Part[], added: readonly Part[]): Part[] {
  const parts = [...shown]
  for (const part of added) {
    const { role, key, label } = part.column
    const isTwin = (other: Part): boolean =>
      role === 'Data'
        ? other.column.key === key ||
          (other.column.field !== undefined && !other.column.role && agreement(other, part) >= 0.8)
        : other.column.role === role
    const twins = range(parts.length).filter((x) => isTwin(parts[x]!))
    for (const x of twins) {
      const { column, cells } = parts[x]!
      const fills = column.role !== undefined || (column.field!.isTitle && agreement(parts[x]!, part) === 1)
      const field =
        column.field && !column.role
          ? { ...column.field, marks: unique([...column.field.marks, ...wordsIn(label)]) }
          : column.field
      parts[x] = {
        column: { ...column, field, name: /^(Text|Number|Amount)$/.test(column.name ?? '') ? label : column.name },
        cells: fills ? cells.map((cell, y) => (cell === BLANK ? part.cells[y]! : cell)) : cells,
      }
    }
    const hasMore = (x: number): boolean => part.cells.some((cell, y) => cell !== BLANK && parts[x]!.cells[y] === BLANK)
    if (twins.length === 0) parts.push(part)
    else if (twins.every(hasMore))
      parts.push({ ...part, column: { ...part.column, field: part.column.field && { ...part.column.field, use: 0 } } })
  }
  return parts
}

export interface Joined extends SourceRelation {
  /** The lists whose items are these records. */
  joined: ItemList[]
}

const MOST_LISTS = 3

/** A sample of a list's values that a record might show or link to. Cached, as every region of a page asks for it. */
const tellingValues = memoizeWeakly((list: ItemList) =>
  unique(gather(list.sample(), (item) => (item.size > 1 ? [...item.values()].slice(0, 40) : [])))
    .filter(({ length }) => length > 4 && length < 200)
    .map((value) => ({ key: labelKey(value), path: pathOf(value) })),
)
const namingProperties = memoizeWeakly((items: readonly Item[]) => [
  propertyFor('name', items),
  propertyFor('link', items),
])

/** `records` are the markup of the rows, where they have any. */
export function withEmbedded(
  relation: SourceRelation,
  records: readonly RecordBoxes[],
  embedded: Embedded,
  absolute: Absolute,
): Joined {
  const { columns, rows } = relation
  const link = columns.findIndex(({ role }) => role === 'Link')
  const shown = rows.map((row) => ({
    link: row[link]?.text ?? '',
    texts: row.flatMap(({ text }, x) => (columns[x]!.role || text.length < 4 ? [] : labelKey(text))),
    whole: () => labelKey(row.map(({ text }, x) => (columns[x]!.role ? '' : text)).join('')),
  }))
  const [texts, links] = [
    new Set(shown.flatMap((one) => one.texts)),
    shown
      .map((one) => one.link)
      .join(' ')
      .toLowerCase(),
  ]
  const mayPair = (list: ItemList): boolean =>
    list.length * 4 >= rows.length &&
    tellingValues(list).some(
      ({ key, path }) =>
        texts.has(key) ||
        (list.length === rows.length && list.syntax !== 'script') ||
        (path.length > 4 && links.includes(path)),
    )
  const lists = embedded.lists
    .filter(mayPair)
    .map((list) => ({ list, paired: pairedWith(list.items(), shown) }))
    .filter(({ paired }) => share(paired, Boolean) >= 0.3 && count(paired, Boolean) > 1)
    .sort(
      (a, b) =>
        count(b.paired, Boolean) - count(a.paired, Boolean) ||
        Number(b.list.syntax === 'JSON-LD') - Number(a.list.syntax === 'JSON-LD'),
    )
  const within = [...groupBy(records.length > 0 ? embedded.items : [], ({ syntax }) => syntax)]
    .map(([syntax, items]) => ({ syntax, paired: itemsWithin(items, records) }))
    .filter(({ paired }) => share(paired, Boolean) >= 0.3)
  // A list of typed items is found twice: under its keys, and by its type.
  const distinct = lists.filter(
    ({ paired }, at) => !lists.slice(0, at).some((other) => paired.every((item, y) => item === other.paired[y])),
  )
  const sources = [
    ...within,
    ...distinct.slice(0, MOST_LISTS).map(({ list: { syntax }, paired }) => ({ syntax, paired })),
  ]
  const parts = sources.reduce(
    (own, { syntax, paired }) => withParts(own, partsOfItems(paired, { syntax }, absolute)),
    partsOfRelation(relation),
  )
  return { ...(sources.length > 0 ? relationOf(parts, rows.length) : relation), joined: lists.map(({ list }) => list) }
}

/** In a list, an address that all items have is none's own. Of one item, only its keys and its files' names tell. */
function withOwnAddresses(item: Item): Item {
  const isOwn = ([path, value]: [string, string]): boolean =>
    !isAddress(value) ||
    /^(offers )?url$|^@id$/.test(path) ||
    (/^(image|photo|thumbnail)/i.test(path) && !isEmblem(value))
  return new Map([...item].filter(isOwn))
}

/** For a page about one thing: the item that has its heading's name, and the page's Open Graph data. */
export function withSubject(relation: SourceRelation, layout: Layout, absolute: Absolute): SourceRelation {
  const own = [
    subjectItems(layout).find((thing) => isStandard(thing) && !/^(WebPage|Person)$/.test(thing.type)),
    embeddedIn(layout.page).items.find(({ syntax }) => syntax === 'Open Graph'),
  ].filter(isPresent)
  const parts = own.map(({ item, syntax }) =>
    partsOfItems([withOwnAddresses(item())], { syntax }, absolute).filter(({ column }) => !column.field?.isTitle),
  )
  return relationOf(parts.reduce(withParts, partsOfRelation(relation)), 1)
}
