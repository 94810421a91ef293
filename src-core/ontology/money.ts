/** Tells a frame of prices from other quantities, by its units. */
import { memoizeWeakly } from '../common/collections'
import { isMoney } from '../locale/value-kinds'
import { hasUnits, type DataFrame } from './model'

export const countsMoney = memoizeWeakly(
  (frame: DataFrame): boolean =>
    hasUnits(frame) && frame.units.some(({ meanings }) => meanings.some((unit) => isMoney(`1 ${unit}`))),
)
