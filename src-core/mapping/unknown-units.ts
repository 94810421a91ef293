/** No list has every sign for money, or every word for what is counted. In a column that the page names, an unknown one will do. */
import { hasShare, mostCommon } from '../common/collections'
import { SHARES } from '../common/weights'
import type { ObjectSet } from '../ontology/model'
import { countsMoney } from '../ontology/money'
import { NO_MEASURE } from '../recognize/quantities'
import { readValue } from '../recognize/read-value'
import type { ColumnProfile, Profile } from './profile'

/** A short word with a capital, or in another script than the Latin, in which "pcs" and "kg" are the likelier. */
const SIGN = String.raw`(?:\p{Lu}\p{L}{0,3}|[\p{L}--\p{sc=Latn}]{1,6})\.?`
const SUM = String.raw`\d(?:[\d.,\s]*\d)?`
/** Cents or groups of digits, which "200 W" lacks. */
const WRITTEN_AS_MONEY = /\d[.,\s]\d\d/
const SIGNED_SUM = new RegExp(String.raw`^(?:(${SIGN}) ?${SUM}|${SUM} ?(${SIGN}))$`, 'v')

const COUNTED = /^\d\d? ?(\p{L}[\p{L}\p{M}./ ]{0,14})$/u

const signIn = (text: string): string | undefined => SIGNED_SUM.exec(text)?.slice(1).find(Boolean)

const nounIn = (text: string): string | undefined => COUNTED.exec(text)?.[1]

export function unknownUnitIn(column: ColumnProfile, set: ObjectSet, { recognizer }: Profile): string | undefined {
  const isCount = set.frame.type === 'number' && column.field !== undefined
  if (!(isCount || countsMoney(set.frame)) || (column.header(set).strength < 1 && column.marked(set) <= 0))
    return undefined
  if (!isCount && !hasShare(column.values, SHARES.vouched, (text) => WRITTEN_AS_MONEY.test(text))) return undefined
  const unitIn = isCount ? nounIn : signIn
  const unit = mostCommon(column.values.map(unitIn))
  const isUnread = (text: string): boolean =>
    unitIn(text) === unit &&
    readValue(text, set, NO_MEASURE, recognizer).kind === 'unreadable' &&
    (!isCount || recognizer.recognize(text).every(({ sure }) => !sure))
  return unit && hasShare(column.values, SHARES.trusted, isUnread) ? unit : undefined
}
