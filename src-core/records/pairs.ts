/** Forms attribute-value pairs from a record's fragments (section 4.1): "Label: value", `<dl>`, labels beside values. */
import type { Fragment } from '../page/fragments'
import { attribute, type Element } from '../page/nodes'
import { keywordsIn, verdictOf } from '../recognize/keywords'
import { NO_MEASURE } from '../recognize/quantities'
import { readValue } from '../recognize/read-value'
import type { RecordContext } from './context'

export interface Pair {
  /** Empty for a value that stands alone. */
  label: string
  value: Fragment
  /** The label, if it is a fragment of its own before the value. */
  labelled?: Fragment
}

const LABELLED = /^([^:\d]{2,30}?) ?: ?(?!\/\/)(\S[^]*)$/
const BAR = / ?[|•·] ?|\n| {1,}[–—-] (?=[\p{L} ]{2,20}:)|, (?=[\p{L} ]{2,20}:)/u

const sharedDepth = (a: Fragment | undefined, b: Fragment | undefined): number => {
  if (!a || !b) return 0
  const depth = a.holders.findIndex((holder, index) => holder !== b.holders[index])
  // Within one holder, fragments on one line are closer than those on two.
  return (depth < 0 ? a.holders.length : depth) + (a.line === b.line ? 0.5 : 0)
}

/** A line of several facts, "2019 | 40,000 km | Diesel", is several fragments. */
const splitAtBars = (fragment: Fragment): Fragment[] =>
  fragment.text
    .split(BAR)
    .filter((text) => /\S/.test(text))
    .map((text, index) => ({ ...fragment, text, shown: text, icon: index === 0 ? fragment.icon : '' }))

/** A keyword names the value beside it if that can be read as a value of the keyword's set. */
function namesValue(label: string, value: string, { recognizer }: RecordContext): boolean {
  return recognizer.ontology.attributes.some((set) => {
    const verdict = verdictOf(keywordsIn(label, set.frame))
    return verdict !== undefined && readValue(value, set, NO_MEASURE, recognizer).kind === 'recognized'
  })
}

const isTerm = (holder: Element | undefined): boolean => holder?.tagName === 'dt' || holder?.tagName === 'th'

/** Whether a fragment is the label of the next one (1), of the one before (-1), or of none (0). */
function labelSide(fragments: readonly Fragment[], index: number, context: RecordContext): -1 | 0 | 1 {
  const [before, own, next] = [fragments[index - 1], fragments[index]!, fragments[index + 1]]
  const { isAttribute, isValue } = context.vocabulary
  if (own.text.length > 40 || /^\W*\d/.test(own.text) || isValue(own.text)) return 0
  if (own.text.endsWith(':')) return next && !next.text.endsWith(':') ? 1 : 0
  const [back, forth] = [sharedDepth(before, own), sharedDepth(own, next)]
  if (isTerm(own.holders.at(-1)) && next && !isTerm(next.holders.at(-1))) return 1
  const isCouple = forth > back && forth > sharedDepth(next, fragments[index + 2])
  const inCells = own.holders.at(-1)?.tagName === 'td' && forth > back
  if (!isAttribute(own.text))
    return (isCouple && inCells) ||
      (isCouple && own.bold && !next!.bold && next!.text.length < 40 && !isValue(next!.text))
      ? 1
      : 0
  if (
    next &&
    forth >= back &&
    !isAttribute(next.text) &&
    ((isCouple && !own.linked) || inCells || namesValue(own.text, next.text, context))
  )
    return 1
  return before && back > forth && back > sharedDepth(fragments[index - 2], before) && /^\W?\d/.test(before.text)
    ? -1
    : 0
}

const microdataLabel = ({ holders }: Fragment): string =>
  holders
    .slice(-2)
    .map((holder) => attribute(holder, 'itemprop'))
    .filter((name) => name && name !== 'offers')
    .at(0) ?? ''

export function pairsOf(whole: readonly Fragment[], context: RecordContext): Pair[] {
  const fragments = whole.flatMap(splitAtBars)
  const pairs: Pair[] = []
  for (let index = 0; index < fragments.length; index++) {
    const fragment = fragments[index]!
    const [, label, text] = LABELLED.exec(fragment.text) ?? []
    const side = text ? 0 : labelSide(fragments, index, context)
    const name = fragment.text.replace(/ ?:$/, '')
    if (label && text && !text.includes(': ') && !context.vocabulary.isValue(label))
      pairs.push({ label, value: { ...fragment, text, shown: text } })
    else if (side === 1) pairs.push({ label: name, labelled: fragment, value: fragments[++index]! })
    else if (side === -1 && pairs.at(-1)?.label === '') pairs.at(-1)!.label = name
    else pairs.push({ label: microdataLabel(fragment), value: fragment })
  }
  return pairs
}
