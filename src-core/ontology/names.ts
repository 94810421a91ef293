/** What can name an object set. */
import { CLAUSE_WORDS } from './parse-clauses'

const RESERVED = new Set([...CLAUSE_WORDS, 'end', 'frame', 'matches', 'source'])

export const isName = (text: string): boolean =>
  /^\p{L}[\p{L}\p{N}_]*(-[\p{L}\p{N}_]+)*$/u.test(text) && !RESERVED.has(text)
