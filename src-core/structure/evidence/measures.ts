/** What the measures of a region have in common. */
import { memoizeWeakly, picked, sum, unique } from '../../common/collections'
import type { Box } from '../../page/boxes'
import { attribute } from '../../page/nodes'
import { totalOf, type Region } from '../region'

/** How much there is of each kind of evidence, mostly from 0 to 1. */
export type Measures = Readonly<Record<string, number>>

export const SAMPLE = 12
export const EXAMINED_BOXES = 250

/** From 0 at 1 to 1 at `full`, by the logarithm. */
export const scaled = (amount: number, full: number): number =>
  Math.min(1, Math.log(Math.max(1, amount)) / Math.log(full))

export const charactersIn = memoizeWeakly(({ records }: Region): number =>
  sum(records.map((record) => totalOf(record, 'characters'))),
)

export const hrefsIn = (boxes: readonly Box[]): string[] =>
  unique(
    picked(boxes, (box) => (box.link === box || box === boxes[0]) && box.link && attribute(box.link.element, 'href')),
  )
