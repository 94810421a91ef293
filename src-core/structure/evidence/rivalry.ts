/** How a region stands to the page's other regions, which may hold it, divide it or add to it. */
import { lazy, share, spread } from '../../common/collections'
import { wayTo } from '../collect'
import type { Layout } from '../layout'
import { boxesIn, buildOf, isUnbroken, partsIn, recordAt, startOf, type RecordBoxes, type Region } from '../region'
import { charactersIn, EXAMINED_BOXES, hrefsIn, SAMPLE, type Measures } from './measures'

/** `worth` is how much each region's records look like records, and `held` is what they hold. */
export function rivalry(
  region: Region,
  regions: readonly Region[],
  worth: (region: Region) => number,
  held: ReadonlyMap<Region, Measures>,
  layout: Layout,
): Measures {
  const { length } = region.records
  const liesIn = (inner: Region, outer: Region): number =>
    share(spread(inner.records, SAMPLE), (record) => recordAt(outer.records, startOf(record)) >= 0)
  const strongest = (measure: (other: Region) => number): number =>
    Math.max(0, ...regions.map((other) => (other === region ? 0 : measure(other))))
  const part = (inner: Region, outer: Region): number => Math.min(1, charactersIn(inner) / charactersIn(outer))
  const build = lazy(() => buildOf(region.records, layout))
  const hasTwinsOf = (other: Region): boolean => {
    const added = spread(
      other.records.filter((record) => recordAt(region.records, startOf(record)) < 0),
      SAMPLE,
    )
    const [first] = region.records[0]!
    const isTwin = (record: RecordBoxes): boolean =>
      record[0]!.tag === first!.tag &&
      build().likeness(partsIn(record, layout)) > 0.8 &&
      wayTo(record[0]!).split('>').length === wayTo(first!).split('>').length
    return (
      other.records[recordAt(other.records, first!.start)]?.[0] === first && added.length > 0 && added.every(isTwin)
    )
  }
  /** Whether a region's first two records are whole things built alike, not two halves of one. */
  const areApart = (other: Region): boolean => {
    const { alike = 0, texts = 0, headings = 0, pictures = 0, money = 0, kin = 0 } = held.get(other)!
    const [first, second] = other.records
      .slice(0, 2)
      .map((record) => hrefsIn(boxesIn(record, layout, EXAMINED_BOXES))) as [string[], string[]]
    return (
      alike > 0.75 &&
      texts > 0.25 &&
      Math.max(headings, pictures, money) > 0.8 &&
      Math.max(kin, money) > 0.85 &&
      (first.length === 0 || first[0] !== second[0])
    )
  }
  const isAsLong = (other: Region): boolean => Math.abs(other.records.length - length) <= 0.15 * length
  return {
    wraps: strongest((other) =>
      other.records.length >= 1.4 * length && liesIn(other, region) > 0.7 ? worth(other) * part(other, region) ** 2 : 0,
    ),
    wrapsWhole: strongest((other) =>
      Number(
        other.records.length >= 1.6 * length &&
          part(other, region) > 0.9 &&
          liesIn(other, region) > 0.9 &&
          areApart(other),
      ),
    ),
    // This region's records are rows or sections, each with one or more of the other region's records.
    wrapsKin: strongest((other) => {
      const { kin = 0, severalKin = 0, texts = 0, alike = 0 } = held.get(other)!
      const isFiner =
        other.records.length > 1.15 * length && kin > 0.85 && severalKin < 0.15 && texts > 0.25 && alike > 0.75
      return isFiner && held.get(region)!.severalKin! > 0.15 && liesIn(other, region) > 0.9 ? part(other, region) : 0
    }),
    // Another section of the same list, which this region leaves out.
    missesTwins: strongest((other) =>
      other.records.length > length &&
      other.origin !== 'runs' &&
      startOf(other.records[0]!) <= startOf(region.records[0]!) &&
      hasTwinsOf(other)
        ? Math.sqrt(Math.sqrt(1 - length / other.records.length))
        : 0,
    ),
    // Featured records of another design lead to the same kind of page.
    missesKin: strongest(
      (other) =>
        Number(
          other.records.length > length &&
            held.get(other)!.kin! >= Math.max(0.9, held.get(region)!.kin! - 0.02) &&
            held.get(other)!.texts! >= 0.9 * held.get(region)!.texts! &&
            other.records[recordAt(other.records, startOf(region.records[0]!))]?.[0] === region.records[0]![0] &&
            isUnbroken(other),
        ) * Math.sqrt(Math.sqrt(Math.max(0, 1 - length / other.records.length))),
    ),
    splits: strongest((other) =>
      other.records.length > 2 && length >= 1.4 * other.records.length && liesIn(region, other) > 0.9
        ? worth(other)
        : 0,
    ),
    partOfRecords: strongest((other) => (isAsLong(other) && liesIn(region, other) > 0.9 ? 1 - part(region, other) : 0)),
    bulkiest:
      (charactersIn(region) * worth(region)) /
      Math.max(1, ...regions.map((other) => charactersIn(other) * worth(other))),
  }
}
