/** How the address of a further page differs from that of the page in hand. */
import { FURNITURE } from '../../locale/furniture'
import { says } from '../../locale/words'
import { wordsIn } from '../../page/markup-words'

export interface Step {
  /** The word before the number that differs: "page", "offset". */
  name: string
  /** Undefined where the first address has no such number, as a listing's first page mostly does not. */
  from: number | undefined
  to: number
}

const namesPage = says('page')

export const countsPages = (name: string): boolean => FURNITURE.counter.has(name) || namesPage(name)

/** Each number with the word before it, and the other words. The order of a query is of no account, nor is a folder's index file. */
function partsOf(url: string): { numbers: Map<string, number[]>; words: Set<string> } {
  const { pathname, search } = new URL(url)
  const text = (pathname.replace(/\/index\.\w+$/, '/') + search).replace(/%[\da-f]{2}/gi, ' ')
  const numbers = new Map<string, number[]>()
  for (const [, before = '', digits] of text.matchAll(/([a-z]*)[^a-z\d]*(\d{1,9})/gi)) {
    const name = wordsIn(before).findLast(countsPages) ?? before.toLowerCase()
    numbers.set(name, [...(numbers.get(name) ?? []), Number(digits)])
  }
  return { numbers, words: new Set(wordsIn(text)) }
}

export interface Difference {
  /** The numbers that are new or have changed. */
  steps: Step[]
  /** How many words the second has lost, and how many it has gained besides those of its steps. */
  lost: number
  gained: number
}

export function differenceOf(from: string, to: string): Difference {
  const [before, after] = [partsOf(from), partsOf(to)]
  const steps = [...after.numbers].flatMap(([name, numbers]) => {
    const old = before.numbers.get(name) ?? []
    const [gone, added] = [old.filter((one) => !numbers.includes(one)), numbers.filter((one) => !old.includes(one))]
    return added.map((number, at) => ({ name, from: gone[at], to: number }))
  })
  const isNews = (word: string): boolean => !before.words.has(word) && !steps.some(({ name }) => word.endsWith(name))
  return {
    steps,
    lost: [...before.words].filter((word) => !after.words.has(word)).length,
    gained: [...after.words].filter(isNews).length,
  }
}

/** The two addresses differ in nothing but the number of their page. */
export const isOnlyPage = ({ steps, lost, gained }: Difference): boolean =>
  lost + gained === 0 && steps.length === 1 && countsPages(steps[0]!.name)
