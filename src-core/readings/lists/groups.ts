/** A block that a list takes for one of its records may hold several, as a box of featured ones does. */
import { gather, mostCommon, quantile, share, spread, unique } from '../../common/collections'
import { shapeOfAddress } from '../../page/addresses'
import type { Box } from '../../page/boxes'
import { hrefsIn, SAMPLE } from '../../structure/evidence/measures'
import type { Layout } from '../../structure/layout'
import { boxesIn, totalOf, type RecordBoxes } from '../../structure/region'

/** The share of a list's records that must lead to just one page of their kind, for more to tell a group. */
const MOSTLY = 0.85

/** With each such block's own records in its place. */
export function withGroupsOpened(records: readonly RecordBoxes[], layout: Layout): readonly RecordBoxes[] {
  const usual = quantile(
    records.map((record) => totalOf(record, 'texts')),
    0.5,
  )
  const isLarge = (record: RecordBoxes): boolean => record.length === 1 && record[0]!.texts >= 2 * usual
  if (usual < 4 || !records.some(isLarge)) return records
  const numberedIn = (record: RecordBoxes): string[] =>
    unique(hrefsIn(boxesIn(record, layout)).map((href) => href.replace(/[?#].*/, ''))).filter((href) =>
      /\d{4}/.test(href),
    )
  const sample = spread(records, 2 * SAMPLE)
  const shape = mostCommon(gather(sample, (record) => numberedIn(record).map(shapeOfAddress)))
  const ownLinks = (record: RecordBoxes): number =>
    numberedIn(record).filter((href) => shapeOfAddress(href) === shape).length
  if (share(sample, (record) => ownLinks(record) === 1) < MOSTLY) return records
  const membersOf = (box: Box): Box[] =>
    ownLinks([box]) > 1 ? box.children.flatMap(membersOf) : ownLinks([box]) ? [box] : []
  return records.flatMap((record) => {
    const members = isLarge(record) ? membersOf(record[0]!) : []
    const areRecords = members.length > 1 && members.every(({ texts }) => texts * 2 >= usual)
    return areRecords ? members.map((box) => [box]) : [record]
  })
}
