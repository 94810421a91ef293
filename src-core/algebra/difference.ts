/** −: the tuples of the left side that the right side does not have for the same record. */
import type { BinaryOperator } from './operator'
import { EVERY_RECORD } from './relation'
import { requireSameColumns } from './union'

export const difference: BinaryOperator = {
  symbol: '−',
  name: 'Remove',
  sentence: 'Take the second set of values away from the first.',
  apply(left, right) {
    requireSameColumns(difference.symbol, left, right)
    const removed = new Set(right.keys(left.names).map((key, position) => `${right.ids[position]} ${key}`))
    const stays = (key: string, position: number): boolean =>
      !removed.has(`${left.ids[position]} ${key}`) && !removed.has(`${EVERY_RECORD} ${key}`)
    return left.pick(left.keys(left.names).flatMap((key, position) => (stays(key, position) ? position : [])))
  },
}
