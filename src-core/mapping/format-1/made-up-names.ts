/** Format 1 named unlabelled fields by their places or their classes, which depend on the cards that that release found. */
import { isPositional, type Reading } from '../../readings/source-relation'
import type { GivenMapping } from '../mapping-file'
import { ELSEWHERE } from '../stored-columns'

export const isMadeUp = (name: string): boolean =>
  isPositional(name) || name.endsWith(ELSEWHERE) || /^\p{Ll}/u.test(name)

/** A table's columns have the names that they had. */
export const hasMadeUpNames = ({ formatVersion, columns }: GivenMapping, { kind }: Reading): boolean =>
  formatVersion === 1 && !columns && kind !== 'table'

const doubt = (what: string, why: string): string =>
  `${what}: the mapping file has format 1, and ${why}. Check it, and save the mapping again.`

export const inferredInstead = (name: string): string =>
  doubt(`${name} is inferred`, 'its field cannot be found on this page')

export const partlyFound = (name: string): string =>
  doubt(`${name} may lack values`, 'one of its fields cannot be found on this page')

export const mayLack = (name: string): string => doubt(`${name} may lack values`, 'more are inferred without it')

export const takenByPlace = (name: string): string =>
  `${name} is taken by its column's place, as the mapping file has format 1, and differs from what is inferred. Check it, and save the mapping again.`
