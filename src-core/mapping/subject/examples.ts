/** How like a text is to the values that a frame was learned from, which its partial lexicons hold. */
import {
  count,
  groupBy,
  mean,
  memoizeLately,
  memoizeWeakly,
  range,
  share,
  spread,
  sum,
  unique,
} from '../../common/collections'
import type { ObjectSet } from '../../ontology/model'
import type { Measures } from '../../structure/evidence/measures'

const MOST_EXAMPLES = 60

/** "J.J. Redick" is "A.A. Aa", and "28 mpg" is "9 a". */
const shapeOfWords = (text: string): string =>
  `^${text
    .slice(0, 80)
    .replace(/[\p{Ll}\p{Lo}]+/gu, 'a')
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/\d+/g, '9')}$`

const triplesOf = (shape: string): Set<string> => new Set(range(shape.length - 2).map((at) => shape.slice(at, at + 3)))
const wordsOf = (text: string): string[] => unique(text.toLowerCase().match(/\p{L}{2,}/gu) ?? [])

export const likenessToExamples = memoizeWeakly(({ frame }: ObjectSet): ((text: string) => Measures) => {
  const examples = spread(
    frame.lexicons.flatMap((lexicon) => (lexicon.partial ? lexicon.values : [])),
    MOST_EXAMPLES,
  )
  if (examples.length < 3) return () => ({})
  const shapes = examples.map((text) => triplesOf(shapeOfWords(text)))
  const uses = groupBy(examples.flatMap(wordsOf), (word) => word)
  const lengths = examples.map(({ length }) => Math.log(length))
  const usual = mean(lengths)
  const scatter = 0.25 + Math.sqrt(mean(lengths.map((length) => (length - usual) ** 2)))
  const withDigits = share(examples, (text) => /\d/.test(text))
  // Where the examples keep to a few words, as genres do, a value with none of them is unlikely.
  const closed = share(examples.flatMap(wordsOf), (word) => uses.get(word)!.length > 1)
  return memoizeLately((text) => {
    const [own, words] = [[...triplesOf(shapeOfWords(text))], wordsOf(text)]
    const likeness = shapes.map((shape) => (2 * count(own, (triple) => shape.has(triple))) / (own.length + shape.size))
    const known = share(words, (word) => uses.has(word))
    return {
      'shaped unlike the examples': 1 - mean(likeness.sort((a, b) => b - a).slice(0, 3)),
      'words of the examples': known,
      'usual words of the examples': Math.min(
        1,
        sum(words.map((word) => (uses.get(word)?.length ?? 1) - 1)) / examples.length,
      ),
      'none of their usual words': closed * Number(known === 0),
      'other length than the examples': Math.min(1, Math.abs(Math.log(text.length) - usual) / scatter / 4),
      'digits unlike the examples': Math.abs(Number(/\d/.test(text)) - withDigits) ** 2,
    }
  })
})
