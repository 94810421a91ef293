/** No list has every country's sign for its money. In a column that the page calls a price, an unknown one stays as written. */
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

const signIn = (text: string): string | undefined => SIGNED_SUM.exec(text)?.slice(1).find(Boolean)

export function unknownCurrencyIn(column: ColumnProfile, set: ObjectSet, { recognizer }: Profile): string | undefined {
  if (!countsMoney(set.frame) || (column.header(set).strength < 1 && column.marked(set) <= 0)) return undefined
  if (!hasShare(column.values, SHARES.vouched, (text) => WRITTEN_AS_MONEY.test(text))) return undefined
  const sign = mostCommon(column.values.map(signIn))
  const isUnread = (text: string): boolean =>
    signIn(text) === sign && readValue(text, set, NO_MEASURE, recognizer).kind === 'unreadable'
  return sign && hasShare(column.values, SHARES.trusted, isUnread) ? sign : undefined
}
