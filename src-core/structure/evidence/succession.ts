/** How a region's records follow one another, and what the page says before them. */
import { count, gather, mean, memoizeWeakly, mostCommon, range, share, spread, unique } from '../../common/collections'
import { boxAround } from '../../page/boxes'
import { attribute } from '../../page/nodes'
import type { Layout } from '../layout'
import { buildOf, partsIn, totalOf, type RecordBoxes, type Region } from '../region'
import { SAMPLE, scaled, type Measures } from './measures'

/** The numbers of records that the page may announce, as in "24 results" or "21–40 of 300", each with its place. */
const announcedOn = memoizeWeakly(({ boxes }: Layout) =>
  gather(boxes, ({ text, link, parent, offset }) => {
    if (link || !/\d/.test(text) || text.length > 80 || parent!.characters > 200) return []
    const span = /(?<![\d.,:/-])(\d{1,4}) ?(?:[-–]|\p{L}{1,3}) ?(\d{1,4}) \p{L}/u.exec(text)
    const amount = span
      ? Number(span[2]) - Number(span[1]) + 1
      : Number(/(?:^| |\()(\d{1,3})(?:$| \p{L}|\))/u.exec(text)?.[1])
    return amount > 2 ? [{ amount, offset }] : []
  }),
)

const endOfText = (record: RecordBoxes): number => record.at(-1)!.offset + record.at(-1)!.characters

/** For records in several rows or sections: whether those are one list, or several that only share a template. */
function sections(records: readonly RecordBoxes[]): Measures {
  const seams = range(records.length - 1).filter((y) => records[y]![0]!.parent !== records[y + 1]![0]!.parent)
  if (seams.length === 0) return {}
  const gaps = spread(seams, 30).map((y) => records[y + 1]![0]!.offset - endOfText(records[y]!))
  return {
    widestGap: scaled(Math.max(...gaps) / 20, 50),
    // What is the only one in its parent is most likely a part of that.
    eachAlone: Number(seams.length > 0.9 * records.length),
    sameClasses: Number(unique(records.map(([box]) => attribute(box!.element, 'class'))).length === 1),
  }
}

/** Under this likeness, a record has next to nothing of the others' build. */
const UNLIKE = 0.5

/** From 0 to 1: whether the list opens with a record of another build, which recurs: the heading of each group. */
function groupHeads(records: readonly RecordBoxes[], layout: Layout): number {
  const opening = records.slice(0, 60)
  const heads = opening.filter(([box]) => layout.kindOf(box!) === layout.kindOf(records[0]![0]!))
  const others = opening.filter((record) => !heads.includes(record))
  if (heads.length < 2 || others.length < heads.length) return 0
  const build = buildOf(others, layout)
  return share(heads, (record) => build.likeness(partsIn(record, layout)) < UNLIKE)
}

export function succession({ records, origin }: Region, layout: Layout): Measures {
  const neighbours = spread(range(records.length - 1), SAMPLE).map((y) => [records[y]!, records[y + 1]!] as const)
  const builds = spread(records, 30).map((record) => record.map(layout.kindOf).join())
  const usual = mostCommon(builds)
  const steady = share(builds, (build) => build === usual)
  const [first, from, to] = [records[0]![0]!, records[0]![0]!.offset, endOfText(records.at(-1)!)]
  const table = first.tag === 'tr' ? boxAround(first, ({ tag }) => tag === 'table') : undefined
  return {
    // Text between every two records is most likely a part of each.
    interleaved:
      mean(
        neighbours.map(([own, next]) =>
          own[0]!.parent === next[0]!.parent
            ? Math.sqrt(Math.min(1, (next[0]!.offset - endOfText(own)) / totalOf(own, 'characters')))
            : 0,
        ),
      ) ** 2,
    ...sections(records),
    groupHeads: groupHeads(records, layout),
    steadyRuns: origin === 'runs' && records.length > 3 ? steady : 0,
    underHeader: Number(
      table !== undefined &&
        count(layout.boxes.slice(table.start, Math.min(first.start, table.start + 200)), ({ tag }) => tag === 'th') > 1,
    ),
    announced: Number(
      announcedOn(layout).some(
        ({ amount, offset }) =>
          amount === records.length && (offset < from ? from - offset < 1500 : offset >= to && offset - to < 200),
      ),
    ),
  }
}
