/** How much a spot resembles the value that a field describes, as named pieces of weighted evidence. */
import { lazy, mean, memoize, share, sum, unique } from '../collections'
import type { Sense } from '../learn/words'
import { BLOCK_TAGS } from '../page/appearance'
import { RESEMBLANCE } from '../weights'
import { quote } from '../wording'
import type { Looks } from './format'
import { isLabelLike, landmarksOf, letters, type Label, type Landmarks } from './landmarks'
import {
  bestLikeness,
  firstsOfKinds,
  kindOfText,
  labelLikeness,
  phrasesFor,
  shapeLikeness,
  unitLikeness,
} from './likeness'
import { echoIn, placeInList, tagOf } from './looks'
import { wordsIn } from './markup'
import type { Spot, WrappedPage } from './wrapped-page'

export type Amounts = Record<keyof typeof RESEMBLANCE.weights, number>

/** A value that a field might have. `votes` is the share of its routes that lead here. */
export interface Suspect {
  spot: Spot
  text: string
  votes: number
}

export interface Resemblance extends Suspect {
  amounts: Amounts
  score: number
}

/** Words of a field's name that say which one is meant, not what it is. */
const ORDINALS = /^(first|second|last|main|the|my)$/
/** What the marks of each level around a spot count for. */
const LEVELS = [1, 0.7, 0.45, 0.3, 0.2]
const SECTION_LEAVES = 40

const most = <Item>(items: readonly Item[], measure: (item: Item) => number): number =>
  Math.max(0, ...items.map(measure))

/** The share of some weighted words that the markup at a spot has. Rare words count most. */
function markLikeness(
  wanted: readonly (readonly [word: string, weight: number])[],
  landmarks: Landmarks,
): (spot: Spot) => number {
  const counts = landmarks.markCounts()
  const vocabulary = [...counts.keys()]
  const terms = wanted.map(([word, weight]) => {
    const forms = new Set(vocabulary.filter((other) => bestLikeness(word, [other]) > 0))
    const uses = sum([...forms].map((form) => counts.get(form)!.length))
    return { forms, weight: (weight * (uses === 0 ? 0.25 : 1)) / Math.log2(2 + uses / 4) }
  })
  const total = sum(terms.map(({ weight }) => weight)) || 1
  return (spot) => {
    const levels = landmarks.marksAt(spot)
    const presence = (forms: Set<string>): number =>
      LEVELS[levels.findIndex((words) => words.some((word) => forms.has(word)))] ?? 0
    return sum(terms.map(({ forms, weight }) => weight * presence(forms))) / total
  }
}

/** For a spot: how like these words a heading over it is, and whether it is about as far from that as it was. */
function sectionLikeness(
  likeness: (text: string) => number,
  distance: number,
  landmarks: Landmarks,
): (spot: Spot) => number {
  const cues = lazy(() =>
    landmarks.page.leaves.map(({ text }, leaf) =>
      isLabelLike(text) ? likeness(text) * (landmarks.isHeading(leaf) ? 1 : 0.6) : 0,
    ),
  )
  return ({ start }) => {
    let best = 0
    for (let gap = 0; gap < Math.min(start, SECTION_LEAVES); gap++)
      best = Math.max(best, cues()[start - 1 - gap]! / (1 + Math.abs(Math.log((gap + 3) / (distance + 3)))))
    return best
  }
}

/** Without a label that is a part of it. */
const bareValue = (text: string, label: Pick<Label, 'text' | 'side'> | null): string =>
  label?.side === 'within' && text.startsWith(label.text) ? text.slice(label.text.length).replace(/^[\s:]+/, '') : text

/** An amount that goes on, as “1 hour” does in “1 hour 25 minutes”. */
function goesOn({ outer, start, end }: Spot, text: string, page: WrappedPage): boolean {
  const whole =
    outer.parentElement && !BLOCK_TAGS.includes(outer.localName) ? page.spot(outer.parentElement) : undefined
  if (whole?.start !== start || whole.end - end > 6 || !/^\d/.test(text)) return false
  return /^[\p{L} ]{0,16}\d+ ?\p{L}[\p{L} ]{0,20}$/u.test(page.textAt(whole).slice(text.length)) && /\p{L}/u.test(text)
}

/** `intact` is the share of the wrapper's other routes that still lead somewhere. On a page that is as it was, a value is more likely gone than moved. */
export function resemblanceTo(
  name: string,
  looks: Looks,
  page: WrappedPage,
  senses: readonly Sense[],
  intact: () => number,
): (suspect: Suspect) => Resemblance {
  const landmarks = landmarksOf(page)
  const { examples, labels = [], headings = [], distance = 0, marks = [], echoes = [], neighbours = [], item } = looks
  const nameWords = wordsIn(name).filter((word) => !ORDINALS.test(word))
  const namePhrases = phrasesFor([nameWords.join(' ')], senses)
  const [asLabel, asName] = [
    labelLikeness(phrasesFor(labels, senses), landmarks),
    labelLikeness(namePhrases, landmarks),
  ]
  const asNeighbour = labelLikeness(phrasesFor(neighbours, []), landmarks)
  const underHeading = sectionLikeness(labelLikeness(phrasesFor(headings, senses), landmarks), distance, landmarks)
  const underName = sectionLikeness(asName, item === undefined ? 0 : distance, landmarks)
  const marked = markLikeness(
    marks.flatMap((words, level) => wordsIn(words).map((word) => [word, LEVELS[level] ?? 0] as const)),
    landmarks,
  )
  const markedAsNamed = unique([...namePhrases, ...phrasesFor(labels, [])]).map(({ words, weight }) => ({
    weight,
    at: markLikeness(
      words.map((word) => [word, 1]),
      landmarks,
    ),
  }))
  const strangers = wordsIn(looks.neighbourMarks ?? '').filter((word) => bestLikeness(word, nameWords) === 0)
  const metadata = [...page.metadata()]
  const echoed = metadata.filter(([key]) => echoes.includes(key)).map(([, text]) => text)
  const echoedByName = metadata
    .filter(([key]) => asName(key.replace(/\.name$/, '').replace(/^.*[.:]/, '')) > 0.8)
    .map(([, text]) => text)
  const bareExamples = examples.map((example) => bareValue(example, { text: labels[0] ?? '\0', side: 'within' }))
  const tagCount = memoize((tag: string) => page.elements.filter(({ localName }) => localName === tag).length)
  // A word that no neighbour had, and that few labels have now, still names it when the rest has been reworded.
  const keyWords = unique([...labels.flatMap(wordsIn), ...nameWords]).filter(
    (word) => word.length > 2 && bestLikeness(word, neighbours.flatMap(wordsIn)) === 0,
  )
  const keyWordIn = memoize((text: string) =>
    most(
      landmarks.words(text),
      (word) => bestLikeness(word, keyWords) / (landmarks.wordCounts().get(word)?.length ?? 1),
    ),
  )
  const hasOldLabel = lazy(() => page.leaves.some(({ text }) => isLabelLike(text) && asLabel(text) > 0.9))
  const amongNeighbours = ({ start, end }: Spot): number =>
    Math.min(
      1,
      unique(page.leaves.slice(Math.max(0, start - 6), end + 6).map(({ text }) => text)).filter(
        (text) => isLabelLike(text) && asNeighbour(text) > 0.9,
      ).length / 3,
    )
  const hasOldPlace = lazy(() => {
    const levels = marks.slice(1, 3)
    const written = new Set(page.elements.map((element) => landmarks.marks(element).slice(0, 10).join(' ')))
    const texts = new Set(page.leaves.map(({ text }) => text.replace(/[\s:]+$/, '')))
    return mean(
      [levels.map((words) => written.has(words)), neighbours.map((text) => texts.has(text))].flatMap((some) =>
        some.length > 0 ? share(some, Boolean) : [],
      ),
    )
  })
  const isLabel = (spot: Spot, text: string): boolean =>
    [...headings, ...neighbours].includes(text) ||
    (spot.end - spot.start === 1 && spot.inner.localName !== looks.tag && landmarks.isMarkedAsLabel(spot.start)) ||
    text.endsWith(':')
  const ownKinds = bareExamples.map(kindOfText).filter(Boolean)

  return (suspect) => {
    const { spot, text } = suspect
    const place = placeInList(spot, landmarks)
    const label = item !== undefined && place !== undefined ? null : landmarks.labelOf(spot)
    const bare = bareValue(text, label)
    // An amount may carry its label as its unit, as “4 seats” does.
    const names = [label?.text ?? '', text.length <= 30 && /^\W*\d|\d\W*$/.test(text) ? text : ''].filter(Boolean)
    const [labelled, named] = [most(names, asLabel), most(names, asName)]
    const ownMarks = landmarks.marksAt(spot).slice(0, 2).flat()
    const [fitting, asOther] = [Math.max(labelled, named), label ? asNeighbour(label.text) : 0]
    const neighbour = asOther > 0.95 && asOther > fitting ? 1 : Math.max(0, asOther - fitting)
    const keyWord = label && neighbour < 1 ? keyWordIn(label.text) : 0
    const kind = ownKinds.includes(kindOfText(bare))
      ? (firstsOfKinds(landmarks).get(kindOfText(bare)) ?? { first: '', amount: 4 })
      : undefined
    const amounts: Amounts = {
      votes: suspect.votes,
      label: neighbour < 1 ? labelled : 0,
      named: neighbour < 1 ? named : 0,
      keyWord: keyWord * (1 - fitting),
      relabelled: label && labels.length > 0 && neighbour === 0 && !hasOldLabel() ? amongNeighbours(spot) : 0,
      otherLabel:
        label && label.side !== 'after'
          ? (labels.length > 0 ? 1 : 0.5) * (label.sure ? 1 : 0.5) * (1 - Math.max(fitting, keyWord))
          : 0,
      labelElsewhere: Number(labelled < 0.5 && labels.length > 0 && hasOldLabel()),
      unlabelled: Number(labels.length > 0 && !label && labelled + named === 0),
      neighbour,
      neighbourMarks: Math.min(1, ownMarks.filter((word) => strangers.includes(word)).length),
      isLabel:
        isLabelLike(text) && !examples.includes(text) && !/\d/.test(text)
          ? Math.max(asLabel(text), asName(text), Number(isLabel(spot, text)))
          : 0,
      section: item === undefined ? 0 : underHeading(spot),
      nearHeading: item === undefined ? underHeading(spot) : 0,
      namedSection: item === undefined && label ? 0 : underName(spot),
      marks: marked(spot),
      namedMarks: most(markedAsNamed, ({ weight, at }) => weight * at(spot)),
      shape: most(bareExamples, (example) => shapeLikeness(example, bare)),
      form: most(examples, (example) => shapeLikeness(example, text)),
      kind: kind ? 1 / Math.sqrt(kind.amount) : 0,
      firstOfKind: Number(looks.firstOfKind === true && kind?.first === bare),
      unit: most(bareExamples, (example) => unitLikeness(example, bare)),
      same: Number(
        letters(bare).length > 3 &&
          /\p{L}{3}/u.test(bare) &&
          !/^\d+ ?\p{L}+$/u.test(bare) &&
          bareExamples.some((example) => letters(example) === letters(bare)),
      ),
      echo: most(echoed, (metadatum) => echoIn(metadatum, bare)),
      namedEcho: most(echoedByName, (metadatum) => echoIn(metadatum, bare)),
      tag: tagOf(spot) === looks.tag ? 1 / Math.log2(1 + Math.max(1, tagCount(looks.tag))) : 0,
      headline: Number(/^h[1-3]$/.test(looks.tag) && tagOf(spot) === 'h1'),
      item: Number(item !== undefined && place === item),
      otherItem: Number(place !== undefined && place !== (item ?? 1)) * (item === undefined ? 0.3 : 1),
      aside: Number(!looks.aside && landmarks.isAside(spot)),
      inCard: Number(!looks.inCard && landmarks.isInCard(spot)),
      several: Number(
        spot.end - spot.start > 2 &&
          spot.inner.children.filter((child) => BLOCK_TAGS.includes(child.localName) && landmarks.size(child) > 0)
            .length > 1,
      ),
      part: Number(goesOn(spot, text, page)),
      intactPage: (1 - suspect.votes) * (suspect.votes < 1 ? intact() ** 2 : 0),
      intactPlace: (1 - suspect.votes) * hasOldPlace() ** 2,
      late: spot.start / page.leaves.length,
    }
    const score = sum(Object.entries(RESEMBLANCE.weights).map(([id, weight]) => weight * amounts[id as keyof Amounts]))
    return { ...suspect, amounts, score }
  }
}

const REASONS: Partial<Record<keyof Amounts, string>> = {
  votes: 'a route leads to it',
  section: 'it is under the same heading',
  nearHeading: 'it is under the same heading',
  namedSection: 'a heading over it names the field',
  marks: 'its markup is like the old',
  namedMarks: 'its markup names the field',
  shape: 'it has the same shape',
  kind: 'it has the same shape',
  relabelled: 'it stands among the same neighbours',
  same: 'it has the same text',
  echo: 'the page’s metadata repeats it',
  namedEcho: 'the page’s metadata repeats it',
  item: 'it has the same place in its list',
}

/** What speaks for it most, in words. */
export function reasonsFor({ spot, amounts }: Resemblance, page: WrappedPage): string[] {
  const label = landmarksOf(page).labelOf(spot)
  const labelled = label ? `it is labelled ${quote(label.text)}` : 'its unit names the field'
  const reasons = { ...REASONS, label: labelled, named: labelled, keyWord: labelled }
  const points = (id: keyof Amounts): number => amounts[id] * RESEMBLANCE.weights[id]
  const telling = (Object.keys(reasons) as (keyof Amounts)[])
    .filter((id) => amounts[id] >= 0.3)
    .sort((a, b) => points(b) - points(a))
  return unique(telling.map((id) => reasons[id]!)).slice(0, 3)
}
