/** How a page uses each word. A name is capitalized even within a sentence, where a common word is not. */
import { memoizeWeakly } from '../../common/collections'
import type { Measures } from '../../structure/evidence/measures'
import type { PageSubject } from './subject'

interface Usage {
  lowerCase: number
  /** Capitalized, after a word that is not. */
  asName: number
  /** The first of several words in a link. */
  opensLink: number
}

const WORD = /\p{L}[\p{L}\d]*/gu

const usagesOn = memoizeWeakly(({ statements }: PageSubject): Map<string, Usage> => {
  const usages = new Map<string, Usage>()
  for (const { origin, text, measures } of statements) {
    if (origin !== 'shown' || measures.joined || measures['cut out'] || measures['label in text']) continue
    const words = text.match(WORD) ?? []
    let followsLowerCase = false
    for (const [at, word] of words.entries()) {
      const key = word.toLowerCase()
      const usage = usages.get(key) ?? usages.set(key, { lowerCase: 0, asName: 0, opensLink: 0 }).get(key)!
      if (word === key) usage.lowerCase++
      else if (followsLowerCase && !text.includes(`. ${word}`)) usage.asName++
      if (at === 0 && words.length > 2 && measures.linked) usage.opensLink++
      followsLowerCase = word === key
    }
  }
  return usages
})

/** Nothing for a long text, or in a script that has no capitals. */
export function usageOf(text: string, subject: PageSubject): Measures {
  const words = text.length < 40 && /\p{Lu}/u.test(text) ? (text.toLowerCase().match(WORD) ?? []) : []
  if (words.length === 0) return {}
  const usages = words.map((word) => usagesOn(subject).get(word))
  const asName = (usage: Usage | undefined): boolean => usage !== undefined && usage.asName > usage.lowerCase
  return {
    'written as a name in sentences': Number(usages.every(asName)),
    'has a common word': Number(usages.some((usage) => usage?.lowerCase && !asName(usage))),
    'opens other names': Math.min(1, (usages[0]?.opensLink ?? 0) / 3),
  }
}
