/** Format 1 named unlabelled fields by their places or their classes, which depend on the cards that that release found. */
import { isPositional, type Reading } from '../../readings/source-relation'
import type { GivenMapping } from '../mapping-file'
import { ELSEWHERE } from '../stored-columns'

export const isMadeUp = (name: string): boolean =>
  isPositional(name) || name.endsWith(ELSEWHERE) || /^\p{Ll}/u.test(name)

/** A table's columns have the names that they had. */
export const hasMadeUpNames = ({ formatVersion, columns }: GivenMapping, { kind }: Reading): boolean =>
  formatVersion === 1 && !columns && kind !== 'table'

export const inferredInstead = (name: string): string =>
  `${name} is inferred: the mapping file has format 1, and its field cannot be found on this page. Check it, and save the mapping again.`

export const partlyFound = (name: string): string =>
  `${name} may lack values: the mapping file has format 1, and one of its fields cannot be found on this page. Check it, and save the mapping again.`
