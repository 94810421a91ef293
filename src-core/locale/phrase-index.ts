/** Finds any of thousands of phrases. One pattern for them all would take longer to compile than a page does to read. */
import { groupBy, lazy, maxBy, memoize } from '../common/collections'
import { anyOf } from './phrases'

const VARIANTS: Readonly<Record<string, string>> = { ı: 'i', ς: 'σ', ة: 'ه' }

/** Without the differences of case and spelling that a phrase's pattern allows. */
const folded = (text: string): string =>
  /[^\0-~]/.test(text)
    ? text
        .toLowerCase()
        .normalize('NFD')
        .replace(/\p{M}|[ıςة]/gu, (letter) => VARIANTS[letter] ?? '')
    : text.toLowerCase()

/** Letters that any text with the phrase has in a row. */
const keyOf = (phrase: string): string => maxBy(folded(phrase).match(/\p{L}+/gu) ?? [], ({ length }) => length) ?? ''

interface Branch {
  next: Map<number, Branch>
  phrases: string[] | undefined
}

function trieOf(phrases: readonly string[]): Branch {
  const newBranch = (): Branch => ({ next: new Map(), phrases: undefined })
  const root = newBranch()
  for (const [key, some] of groupBy(phrases, keyOf)) {
    let branch = root
    for (let at = 0; at < key.length; at++) {
      const code = key.charCodeAt(at)
      branch = branch.next.get(code) ?? branch.next.set(code, newBranch()).get(code)!
    }
    branch.phrases = some
  }
  return root
}

/** For a text, the patterns that could match it. `compile` makes one from the source for some of the phrases. */
export function phraseIndex<Compiled>(
  phrases: () => readonly string[],
  compile: (source: string) => Compiled,
): (text: string) => Compiled[] {
  const root = lazy(() => trieOf(phrases()))
  const compiled = memoize((some: string[]) => compile(anyOf(some)))
  return (text) => {
    const letters = folded(text)
    const found = root().phrases ? [root().phrases!] : []
    for (let start = 0; start < letters.length; start++) {
      let branch: Branch | undefined = root()
      for (let at = start; at < letters.length && (branch = branch.next.get(letters.charCodeAt(at))); at++)
        if (branch.phrases && !found.includes(branch.phrases)) found.push(branch.phrases)
    }
    return found.map(compiled)
  }
}
