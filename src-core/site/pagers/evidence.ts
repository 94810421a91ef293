/** What speaks for and against a control's leading to the next page. Each measure lies between 0 and 1. */
import { groupBy, memoize, unique } from '../../common/collections'
import { monthSource } from '../../locale/dates'
import { FURNITURE, type Furniture } from '../../locale/furniture'
import { localeOf } from '../../locale/locale'
import { says, saysOnly, tester } from '../../locale/words'
import { attribute, closest, hasAttribute, parentElement, type Element } from '../../page/nodes'
import type { Measures } from '../../structure/evidence/measures'
import { countsPages, differenceOf, isOnlyPage } from './addresses'
import { marksOf, mentionsNext, saysMore, saysNext, spanIn, type Control } from './controls'
import type { Run } from './runs'

const [saysBack, saysEnd, namesOtherThing] = [saysOnly('previous', 'first'), saysOnly('last'), says('other than pages')]
const namesMonth = tester(() => monthSource(localeOf()))
const [ARROW, DOUBLE_ARROW] = [/^[>›→❯⟩▶►＞〉]$/, /^(»|>>|››|≫|\|?>\||>>\|)$/]
/** How many pieces an arrow may stand from its run, and how many elements up a pager's markup may be. */
const [REACH, DEPTH] = [4, 5]
/** A month has more days than a pager shows numbers. */
const LONG_RUN = 27

export interface Pagers {
  from: string
  controls: readonly Control[]
  runs: readonly Run[]
  /** The elements of the page's records, such as a forum's topics, which may have pagers of their own. */
  records: ReadonlySet<Element>
}

export const runOf = ({ at }: Control, runs: readonly Run[]): Run | undefined =>
  runs.find(({ from, to }) => from <= at && at <= to)

export function measurerOf({ from, controls, runs, records }: Pagers): (control: Control) => Measures {
  const marks = memoize(marksOf)
  const placesOf = new Map(
    [...groupBy(controls, ({ text, described }) => (text || described).toLowerCase())].map(([text, same]) => [
      text,
      unique(same.map(({ request }) => request.url)).length,
    ]),
  )
  const differences = memoize((url: string) => differenceOf(from, url))

  // This needs no address of the page itself, which a saved page may have lost.
  const isOfKind = memoize(({ numbers }: Run): boolean => {
    const [first, second] = numbers.flatMap(({ control }) => control?.request.url ?? []).slice(-2)
    const { steps = [], lost = 1, gained = 1 } = second ? differenceOf(first!, second) : {}
    return lost + gained === 0 && steps.length > 0 && steps.every(({ from = Infinity, to }) => to > from)
  })

  return (control) => {
    const { element, text, described, request, at } = control
    const around: Element[] = []
    for (let up = parentElement(element); up && up.tagName !== 'body' && around.length < DEPTH; up = parentElement(up))
      around.push(up)
    const near = [...control.marks, ...around.slice(0, 1).flatMap(marks)]
    const has = (words: readonly string[], kind: Furniture): boolean => words.some((word) => FURNITURE[kind].has(word))
    const isIn = (kind: Furniture): boolean => has([...control.marks, ...around.flatMap(marks)], kind)
    const isWorded = /\p{L}/u.test(text)
    const isNext = isWorded && saysNext(text)

    const run = runOf(control, runs)
    const own = run?.numbers.find((one) => one.control === control)
    const beside = own ? undefined : runs.find(({ to, numbers }) => numbers.length > 1 && at > to && at - to <= REACH)
    const isFollowing = own !== undefined && own.first === run!.current + 1
    const isSequence =
      run?.numbers.some(({ last }) => last + 1 === own?.first) ||
      run?.numbers.some(({ first }) => first === (own?.last ?? NaN) + 1)

    const difference = differences(request.url)
    const { steps, lost, gained } = difference
    const counter = steps.find(({ name }) => countsPages(name)) ?? (steps.length === 1 ? steps[0] : undefined)
    const isSame = lost === 0 && gained <= 1
    const isCounted = counter !== undefined && countsPages(counter.name)
    const leap = counter && counter.to - (counter.from ?? (counter.to === 1 ? 0 : 1))
    const measures = {
      any: true,
      rel: /\bnext\b/i.test(attribute(element, 'rel') ?? ''),
      inHead: element.tagName === 'link',
      saysNext: isNext,
      nextOfSame: isNext && lost === 0,
      mentionsNext: isWorded && mentionsNext(text.replace(/[^\p{L}\d ]/gu, '')),
      describedNext: /\p{L}/u.test(described) && mentionsNext(described),
      saysMore: saysMore(text || described),
      arrow: ARROW.test(text),
      doubleArrow: DOUBLE_ARROW.test(text),
      markedNext: near.includes('next'),
      markedOnward: !isWorded && !own && has(control.marks, 'onward'),
      // Blogs class "Older posts" as previous, and a pager may stand at the left.
      backward:
        saysBack(text) ||
        saysBack(described) ||
        /^[«‹<←]+$/.test(text) ||
        (!own && !isNext && has(near, 'backward') && !near.includes('next')),
      toEnd:
        !own &&
        (saysEnd(text) || saysEnd(described) || control.marks.some((word) => word === 'last' || word === 'double')),
      otherWords: isWorded && !own && !isNext && !saysMore(text),
      otherThing: !own && (namesOtherThing(`${text} ${described}`) || namesMonth(text)),
      repeated: !own && placesOf.get((text || described).toLowerCase())! > 2,
      disabled:
        near.includes('disabled') ||
        hasAttribute(element, 'disabled') ||
        attribute(element, 'aria-disabled') === 'true',
      hidden: control.isHidden,
      inPager: isIn('pager'),
      inShowcase: isIn('showcase'),
      inCalendar: isIn('calendar') || ((run?.numbers.length ?? 0) > LONG_RUN && run!.numbers.at(-1)!.last < 32),
      inFilter: isIn('filter') || around.some(({ tagName }) => tagName === 'label'),
      inRecord: closest(element, (up) => records.has(up)) !== undefined,
      amongPosts: has([...near, ...around.slice(1, 3).flatMap(marks)], 'single'),
      following: isFollowing && (isSequence || counter !== undefined),
      followsMarked: isFollowing && run!.isMarked,
      followsInSequence: isFollowing && isSequence,
      followsInKind: isFollowing && isOfKind(run!),
      otherNumber: spanIn(text) !== undefined && !isFollowing,
      afterRun: beside !== undefined,
      afterLast:
        beside !== undefined &&
        beside.isMarked &&
        beside.numbers.at(-1)!.last === beside.current &&
        !(leap! > 0 && isSame),
      passesRun:
        beside !== undefined &&
        isCounted &&
        beside.numbers.some(
          (one) =>
            one.first === beside.current + 1 &&
            one.control &&
            one.control.request.url !== request.url &&
            differences(one.control.request.url).steps.some(({ name, to }) => name === counter.name && to < counter.to),
        ),
      countsPages: isCounted,
      countsOn: isCounted && leap === 1,
      onlyCountsOn: leap === 1 && isOnlyPage(difference),
      stepOfOne: leap === 1 && (counter!.from !== undefined || counter!.to === 2 || isCounted),
      stepAlone: isSame && steps.length === 1 && leap! > 0,
      stepBack: counter?.from !== undefined && leap! < 0 && isCounted,
      dated:
        !own &&
        !isCounted &&
        steps.some(({ name, to }) => FURNITURE.calendar.has(name) || /^20[0-4]\d(\d\d){0,2}$/.test(String(to))),
      noStep: steps.length === 0 && request.body === undefined,
      elsewhere: Math.min(1, lost / 2) * Math.min(1, gained / 2),
      otherHost: new URL(request.url).hostname.replace(/^www\./, '') !== new URL(from).hostname.replace(/^www\./, ''),
    }
    return Object.fromEntries(Object.entries(measures).map(([name, amount]) => [name, Number(amount ?? 0)]))
  }
}
