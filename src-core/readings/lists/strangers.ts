/** What stands between a region's records and is none of them: adverts, or records of another design. */
import { quantile } from '../../common/collections'
import { shapeOfAddress } from '../../page/addresses'
import { isHeadingBox, type Box } from '../../page/boxes'
import { hrefsIn } from '../../structure/evidence/measures'
import type { Layout } from '../../structure/layout'
import { boxesIn, endOf, startOf, totalOf, type RecordBoxes } from '../../structure/region'

/** The largest boxes that lie wholly between two places. */
function boxesBetween(from: number, to: number, { boxes }: Layout): Box[] {
  const found: Box[] = []
  for (let box = boxes[from]!; box.start < to; box = boxes[box.end <= to ? box.end : box.start + 1]!)
    if (box.end <= to) found.push(box)
  return found
}

/** Whether a box links to a page of the kind that these two records each have one of. */
function leadsToTheirKind(box: Box, neighbours: readonly RecordBoxes[], layout: Layout): boolean {
  const [before = [], after = []] = neighbours.map((record) => hrefsIn(boxesIn(record, layout)))
  const shapes = new Set(after.filter((href) => !before.includes(href)).map(shapeOfAddress))
  return hrefsIn(boxesIn([box], layout)).some(
    (href) => /\d/.test(href) && ![...before, ...after].includes(href) && shapes.has(shapeOfAddress(href)),
  )
}

/** They are about as large as the records. What parts two sections of a list is one only if it links to more records. */
export function strangersAmong(records: readonly RecordBoxes[], layout: Layout): Box[] {
  const usual = quantile(
    records.map((record) => totalOf(record, 'characters')),
    0.5,
  )
  return records.slice(1).flatMap((record, y) => {
    const previous = records[y]!
    return boxesBetween(endOf(previous), startOf(record), layout).filter(
      (box) =>
        box.texts > 1 &&
        box.characters > usual / 3 &&
        !isHeadingBox(box) &&
        (previous[0]!.parent === record[0]!.parent || leadsToTheirKind(box, [previous, record], layout)),
    )
  })
}
