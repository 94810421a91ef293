/** What stands around a spot and tells a reader what it is: its label, its headings, its list and its markup. */
import type { Element } from 'slimdom'
import { groupBy, lazy, memoize, share, unique } from '../collections'
import { ASIDE_HEADING } from '../records/asides'
import { columnsOf } from './columns'
import { kindOf, marksOf, wordsIn } from './markup'
import { ancestorsOf, elementsOf, type Spot, type WrappedPage } from './wrapped-page'

export interface Label {
  text: string
  /** The index of its leaf. */
  leaf: number
  side: 'before' | 'after' | 'within' | 'above'
  /** The page marks it as a label. Otherwise it only stands where one would. */
  sure: boolean
}

const MARK_LEVELS = 5
const ASIDE =
  /^(nav|navigation|navbar|menu|footer|sidebar|breadcrumbs?|comments?|related|similar|recommended|popular|share|cookies?|newsletter|advert|promo)$/
const OWN_LABEL = /^([^\d:]{2,30}) ?: *(?=[^\s/])/

export const letters = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')

/** A few words, which are not an amount. "52-week Range" is one. */
export const isLabelLike = (text: string): boolean =>
  text.length <= 40 &&
  text.split(' ').length <= 5 &&
  /\p{L}{2}|\p{L}\/\p{L}/u.test(text) &&
  !/^\W*\d+(?![\d-])|\d\W*$|\d[.,]\d/.test(text)

const cellAround = (spot: Spot): Element | undefined =>
  [...elementsOf(spot), ...ancestorsOf(spot.outer, 2)].find(({ localName }) => localName === 'td')

const makeOf = (item: Element): string => [item, ...ancestorsOf(item, 2)].map(kindOf).join()

export class Landmarks {
  readonly labelOf = memoize((spot: Spot) => this.findLabel(spot) ?? null)
  /** For each element around a spot that has any, its own first. */
  readonly marksAt = memoize((spot: Spot): string[][] => {
    const around = ancestorsOf(spot.outer, 12).filter(({ localName }) => localName !== 'body' && localName !== 'html')
    return [
      unique(elementsOf(spot).flatMap(this.marks)),
      ...around.map(this.marks).filter(({ length }) => length > 0),
    ].slice(0, MARK_LEVELS)
  })
  readonly marks = memoize(marksOf)
  readonly words = memoize(wordsIn)
  /** How many elements have each word in their attributes, and how many different labels have each. */
  readonly markCounts = lazy(() => groupBy(this.page.elements.flatMap(this.marks), (word) => word))
  readonly wordCounts = lazy(() =>
    groupBy(unique(this.page.leaves.map(({ text }) => text).filter(isLabelLike)).flatMap(this.words), (word) => word),
  )
  private readonly siblings = memoize((parent: Element) =>
    groupBy(
      parent.children.filter((child) => this.size(child) > 0),
      kindOf,
    ),
  )
  private readonly itemsUnder = memoize((parent: Element) =>
    groupBy(
      parent.children.filter((child) => this.size(child) > 0),
      (child) => this.formOf(child),
    ),
  )
  private readonly columnsOf = memoize(columnsOf)
  private readonly byText = lazy(() => groupBy(this.page.leaves, ({ text }) => text))
  private readonly labelsFollowIn = memoize((parent: Element) => this.takeTurns(parent))
  private readonly byMake = lazy(() => groupBy(this.page.elements, makeOf))
  private readonly isAsideElement: (element: Element) => boolean = memoize(
    (element) =>
      !/^(body|html|main)$/.test(element.localName) &&
      this.size(element) < this.page.leaves.length * 0.6 &&
      (/^(nav|aside|footer|select|button)$/.test(element.localName) ||
        element.hasAttribute('hidden') ||
        this.marks(element).some((word) => ASIDE.test(word)) ||
        this.opensAside(element)),
  )

  constructor(readonly page: WrappedPage) {}

  /** In leaves. */
  size(element: Element): number {
    const { start, end } = this.page.spot(element)
    return end - start
  }

  /** How often the page has a leaf's text. */
  usesOf(leaf: number): number {
    return this.byText().get(this.page.leaves[leaf]!.text)!.length
  }

  /** What stands outside an item of a group is another item's, unless it heads the column. What only one item has is data. */
  labelWithin(spot: Spot, { start, end, outer }: Spot): Label | null {
    const label = this.labelOf(spot)
    if (!label || label.side === 'above') return label
    const isData = outer.parentElement !== null && !label.sure && this.usesOf(label.leaf) === 1
    return label.leaf >= start && label.leaf < end && !isData ? label : null
  }

  isStruck({ inner }: Spot): boolean {
    return [inner, ...ancestorsOf(inner, 2)].some(
      (element) =>
        /^(del|s|strike)$/.test(element.localName) ||
        /line-through/.test(`${element.getAttribute('style')} ${element.getAttribute('class')}`),
    )
  }

  holderOf(leaf: number): Spot {
    return this.page.spot(this.page.leaves[leaf]!.node)
  }

  private opensAside(element: Element): boolean {
    const { start, end } = this.page.spot(element)
    return (
      end - start > 1 &&
      this.page.leaves[start]!.text.length < 60 &&
      this.isHeading(start) &&
      ASIDE_HEADING.test(this.page.leaves[start]!.text)
    )
  }

  /** It is a part of one of several cards that lead to other pages, and so is about another thing. */
  isInCard({ inner }: Spot): boolean {
    const isCard = (element: Element): boolean =>
      this.size(element) > 1 &&
      this.size(element) < 16 &&
      (element.localName === 'a' || element.getElementsByTagName('a').length > 0)
    return ancestorsOf(inner, 4).some((element) => {
      const twins =
        element.parentElement && isCard(element) ? this.siblings(element.parentElement).get(kindOf(element))! : []
      return twins.length > 1 && twins.slice(0, 4).every(isCard)
    })
  }

  /** It is under a heading such as “Related”, and so is about another thing. */
  isAboutOthers({ inner }: Spot): boolean {
    return ancestorsOf(inner).some((element) => this.isAsideElement(element) && this.opensAside(element))
  }

  isAside({ inner }: Spot): boolean {
    return [inner, ...ancestorsOf(inner)].some(this.isAsideElement)
  }

  isHeading(leaf: number): boolean {
    const { node } = this.page.leaves[leaf]!
    const isOne = (element: Element): boolean =>
      /^(h[1-6]|legend|caption|summary)$/.test(element.localName) ||
      element.getAttribute('role') === 'heading' ||
      (this.size(element) === 1 && this.marks(element).some((word) => /^(heading|header|headline|title)$/.test(word)))
    return ancestorsOf(node, 3).some(isOne)
  }

  /** It is a part of what the page calls itself, and so of what differs from page to page. */
  isData(text: string): boolean {
    const [own, title] = [this.words(text), this.words(this.page.metadata().get('title')!)]
    return (own.length > 1 || !/\p{Ll}/u.test(text)) && share(own, (word) => title.includes(word)) > 0.5
  }

  /** The leaves of the headings over it that could be on any page of its kind, the nearest first. */
  headingsOver({ start }: Spot, from = 0): number[] {
    const found: number[] = []
    for (let leaf = start - 1; leaf >= Math.max(from, start - 30) && found.length < 2; leaf--) {
      const { text } = this.page.leaves[leaf]!
      if (isLabelLike(text) && this.isHeading(leaf) && !this.isData(text)) found.push(leaf)
    }
    return found
  }

  /** A line in bold, or one that ends in a colon, heads a part of a list, and a paragraph that opens with a label is a remark on it. */
  private formOf(item: Element): string {
    const { start, end } = this.page.spot(item)
    const marking = item.localName === 'p' ? [start, end - 1] : [end - 1]
    const isBold =
      end - start === 1 &&
      /^(b|strong|h\d)$/.test(this.holderOf(start).inner.localName) &&
      !/\d/.test(this.page.leaves[start]!.text)
    return `${kindOf(item)} ${isBold || marking.some((leaf) => this.page.leaves[leaf]?.text.endsWith(':'))}`
  }

  /** Its list goes on from another of the same make, as the second column or the second part of a long list does. */
  isInLaterList(spot: Spot): boolean {
    const first = this.listAround(spot)?.items[0]
    const alike = first ? this.byMake().get(makeOf(first))! : []
    const earlier = alike
      .slice(Math.max(0, alike.indexOf(first!) - 3), alike.indexOf(first!))
      .findLast((one) => one.parentElement !== first!.parentElement)
    return (
      earlier !== undefined && this.size(earlier) > 0 && this.page.spot(first!).start - this.page.spot(earlier).end < 4
    )
  }

  /** The item of a list that it is all of, or most of, and the items of that list. */
  listAround(spot: Spot): { item: Element; items: Element[] } | undefined {
    const { length } = this.page.textAt(spot)
    for (const item of [...elementsOf(spot), ...ancestorsOf(spot.outer, 3)]) {
      const whole = this.page.spot(item)
      if (
        !item.parentElement ||
        whole.end - whole.start > spot.end - spot.start + 4 ||
        this.page.textAt(whole).length > length * 1.4 + 8
      )
        break
      const items = this.itemsUnder(item.parentElement).get(this.formOf(item)) ?? []
      const isRun = items.length > 2 && items.some((one) => items.includes(one.nextElementSibling!))
      const isItem =
        item.localName === 'li' ||
        (/^(p|div|tr|label|section|article)$/.test(item.localName) && (isRun || (items.length > 1 && length > 60)))
      if (isItem && items.includes(item) && !this.page.textAt(whole).endsWith(':')) return { item, items }
    }
    return undefined
  }

  /** The leaves of the smallest element that has both the spot and this leaf. */
  private reach(spot: Spot, leaf: number): number {
    const common = ancestorsOf(spot.outer, 8)
      .map((element) => this.page.spot(element))
      .find(({ start, end }) => start <= leaf && leaf < end)
    return common ? common.end - common.start - (spot.end - spot.start) : Infinity
  }

  /** The leaf over it in the first row of its table, if that is a header. */
  columnHeader(spot: Spot): number | undefined {
    const cell = cellAround(spot)
    const row = cell?.parentElement
    const table = row && ancestorsOf(row, 2).find(({ localName }) => localName === 'table')
    const first = table?.children.find(({ localName }) => /^t(head|body)$/.test(localName))?.firstElementChild
    if (!first || first === row || first.children.length < 2) return undefined
    const { columnOf, widthOf } = this.columnsOf(table!)
    if (widthOf.get(first) !== widthOf.get(row!)) return undefined
    const isHeader = (head: Element): boolean =>
      head.localName === 'th' ||
      (first.children.length > 2 && this.size(head) === 1 && isLabelLike(this.page.textAt(this.page.spot(head))))
    const head = this.page.spot(first.children.findLast((one) => columnOf.get(one)! <= columnOf.get(cell!)!)!)
    return first.children.every(isHeader) && head.end > head.start ? head.start : undefined
  }

  /** The leaf of the cell that begins its row, if that could name the row. */
  rowHeader(spot: Spot): number | undefined {
    const first = cellAround(spot)?.parentElement!.firstElementChild
    const head = first && this.page.spot(first)
    return head && head.end === head.start + 1 && head.end <= spot.start && isLabelLike(this.page.textAt(head))
      ? head.start
      : undefined
  }

  /** Its children are amounts, each with its label after it. */
  private takeTurns(parent: Element): boolean {
    const texts =
      parent.childNodes.length > 40
        ? []
        : parent.children.map((child) => this.page.textAt(this.page.spot(child))).filter(Boolean)
    const isInTurn = (text: string, at: number): boolean =>
      at % 2 === 0 ? /^\W*\d/.test(text) : isLabelLike(text) && !text.endsWith(':')
    return parent.localName !== 'tr' && texts.length >= 4 && texts.length % 2 === 0 && texts.every(isInTurn)
  }

  isMarkedAsLabel(leaf: number): boolean {
    const { node } = this.page.leaves[leaf]!
    const isOne = (element: Element): boolean =>
      this.size(element) === 1 && (/^(dt|th|label)$/.test(element.localName) || this.marks(element).includes('label'))
    return (
      /:\s*$/.test(node.data + (node.parentElement!.nextSibling?.nodeValue ?? '').slice(0, 2)) ||
      ancestorsOf(node, 3).some(isOne)
    )
  }

  private labelAt(leaf: number, side: Label['side'], text = this.page.leaves[leaf]?.text ?? ''): Label | undefined {
    if (!isLabelLike(text)) return undefined
    const isInCell =
      /^t[dh]$/.test(this.holderOf(leaf).outer.localName) &&
      this.holderOf(leaf).outer.parentElement!.children.length % 2 === 0
    const sure = side === 'above' || this.isMarkedAsLabel(leaf) || (side === 'before' && isInCell) || text.endsWith(':')
    // A link, a page's title or a definition beside a value is another value.
    const isValue = ancestorsOf(this.page.leaves[leaf]!.node, 2).some(
      (element) => /^(a|h1|dd)$/.test(element.localName) && this.size(element) === 1,
    )
    return isValue && !sure ? undefined : { leaf, side, sure, text: text.replace(/[\s:]+$/, '') }
  }

  private findLabel(spot: Spot): Label | undefined {
    const { leaves } = this.page
    const { start, end } = spot
    const text = end - start < 8 ? this.page.textAt(spot) : ''
    const own = OWN_LABEL.exec(text)?.[1]
    if (own && leaves[start]?.text.startsWith(own.trim()) && text.length < 80)
      return this.labelAt(start, 'within', `${own}:`)
    const header = this.columnHeader(spot)
    if (header !== undefined) {
      // Under a header such as a year, it is the row that says what a value is.
      const row = this.rowHeader(spot)
      return (
        this.labelAt(header, 'above') ??
        (row === undefined ? undefined : { ...this.labelAt(row, 'before')!, sure: true })
      )
    }
    if (/^\W*\d/.test(text) && spot.outer.parentElement && this.labelsFollowIn(spot.outer.parentElement))
      return this.labelAt(end, 'after')
    // In a cell of its own, a label may have a remark after it, such as the time of a price.
    const opensCell = start > 1 && this.holderOf(start - 2).start === start - 2 && this.holderOf(start - 2).end === end
    const before = this.labelAt(start - 1, 'before') ?? (opensCell ? this.labelAt(start - 2, 'before') : undefined)
    const [back, forth] = [this.reach(spot, before?.leaf ?? start - 1), this.reach(spot, end)]
    if (before?.sure && back <= forth + 3) return before
    if (text === '' || text.length > 60 || /^h[12]$/.test(spot.inner.localName)) return undefined
    const isAmount = /\d/.test(leaves[start]?.text ?? '')
    // “Seats” and “4” in one element, with no colon.
    const within = end - start > 1 && !isAmount && this.labelAt(start, 'within')
    if (within && (within.sure || /^\W*\d/.test(leaves[start + 1]!.text) || (end - start === 2 && back > 3)))
      return within
    if (before && back <= 3 && back <= forth + 3) return before
    const after = forth <= 2 && forth < back && this.labelAt(end, 'after')
    if (after && (isAmount || after.sure)) return after
    // Labels and values may take turns in one long row.
    const isTurn = before && back <= forth && kindOf(this.holderOf(before.leaf).outer) !== kindOf(spot.outer)
    return isTurn && (isAmount || end - start === 1) ? before : undefined
  }
}

export const landmarksOf = (
  (known) =>
  (page: WrappedPage): Landmarks =>
    known.get(page) ?? known.set(page, new Landmarks(page)).get(page)!
)(new WeakMap<WrappedPage, Landmarks>())
