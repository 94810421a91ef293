/** A listing's filters name the values that its records have: "Diesel" in a card is a brand if it is offered under "Brand". */
import { groupBy, memoizeWeakly, share, spread, unique } from '../common/collections'
import type { ObjectSet } from '../ontology/model'
import { wordsIn } from '../page/markup-words'
import { attribute, childElements, closest, parentElement, walk, type Element, type TextNode } from '../page/nodes'
import type { Page } from '../page/page'
import { labelKey } from '../readings/cell'
import { layoutAround } from '../structure/layout'
import type { RecordBoxes } from '../structure/region'
import { headerOf, marksFor, type ColumnProfile, type Profile } from './profile'

const [LONGEST, VALUES, PLACES, LEVELS] = [50, 8, 4, 8]
const HEADING = /^(h[1-6]|legend|summary|dt)$/
const NAMING = /^(class|id|name|for|href|title|aria-label|data-.*)$/

/** Without the number of results that follows an option. */
const keyOf = (text: string): string => labelKey(text.replace(/\s*[([]\s*\d[\d.,]*\s*[)\]]\s*$/, ''))

/** Its short texts by their keys, shown or not: a filter may be folded away. */
const textsOn = memoizeWeakly(({ document }: Page): Map<string, TextNode[]> => {
  const texts: TextNode[] = []
  walk(document, {
    enter: ({ tagName }) => !/^(head|script|style|svg)$/.test(tagName),
    text(source, node) {
      const { length } = source.trim()
      if (length > 0 && length <= LONGEST) texts.push(node)
    },
  })
  return groupBy(texts, ({ value }) => keyOf(value.trim()))
})

/** The text that an element begins with, and whether that is a heading. */
const openingOf = memoizeWeakly((element: Element): { text: string; isHeading: boolean } => {
  let [text, isHeading] = ['', false]
  walk(element, {
    enter: ({ tagName }) => text === '' && !/^(script|style|svg)$/.test(tagName),
    text(source, { parentNode }) {
      if (text !== '') return
      text = source.trim()
      isHeading = closest(parentNode as Element, ({ tagName }) => HEADING.test(tagName)) !== undefined
    },
  })
  return { text: text.length <= LONGEST ? text : '', isHeading }
})

/** The words of its attributes and of its check box's. An address's last part is the value itself. */
const marksOf = memoizeWeakly((element: Element): string =>
  [element, ...childElements(element).filter(({ tagName }) => tagName === 'input')]
    .flatMap(({ attrs }) => attrs)
    .flatMap(({ name, value }) =>
      NAMING.test(name)
        ? wordsIn((name === 'href' ? value.replace(/^.*?\/\/[^/]+|[^/=]*\/?$/g, '') : value).slice(-80))
        : [],
    )
    .slice(0, 20)
    .join(' '),
)

/** Whether the heading or the markup of a group that holds this option names the set. The nearest heading ends the search. */
function isOfferedAs(option: Element, set: ObjectSet, around: ReadonlySet<Element>): boolean {
  let group: Element | undefined = option
  for (let level = 0; group && !around.has(group) && level < LEVELS; level++, group = parentElement(group)) {
    const { text, isHeading } = openingOf(group)
    const { strength, verdict } = headerOf(text, set)
    if ((strength > 0.85 && verdict !== 'fallback') || marksFor(marksOf(group), set) > 0.8) return true
    if (isHeading && text !== openingOf(option).text) return false
  }
  return false
}

const elementsOf = memoizeWeakly((records: readonly RecordBoxes[]) => {
  const own = new Set(records.flatMap((record) => record.map(({ element }) => element)))
  const around = new Set<Element>()
  for (let up = records[0]![0]!.parent; up; up = up.parent) around.add(up.element)
  return { own, around }
})

/** A holder with the classes of one in the records is in a copy of them, such as the same list laid out for phones. */
function optionsAmong(texts: readonly TextNode[], records: ReadonlySet<Element>): Element[] {
  const holders = texts.map(({ parentNode }) => parentNode as Element)
  const inside = new Set(holders.filter((holder) => closest(holder, (up) => records.has(up))))
  const copied = new Set([...inside].flatMap((holder) => attribute(holder, 'class') || []))
  return holders.filter((holder) => !inside.has(holder) && !copied.has(attribute(holder, 'class') ?? ''))
}

/** The share of a field's different values that the page offers, outside its records, under one of the set's keywords. */
export function shareInFilters(set: ObjectSet, { field, role, values }: ColumnProfile, { relation }: Profile): number {
  const { records } = relation
  if (!records?.length || !field || field.isTitle || role) return 0
  const [texts, { own, around }] = [textsOn(layoutAround(records[0]![0]!).page), elementsOf(records)]
  const isOffered = (text: string): boolean =>
    text.length <= LONGEST &&
    /\p{L}/u.test(text) &&
    headerOf(text, set).strength < 0.85 &&
    optionsAmong(texts.get(keyOf(text)) ?? [], own)
      .slice(0, PLACES)
      .some((option) => isOfferedAs(option, set, around))
  return share(spread(unique(values), VALUES), isOffered)
}
