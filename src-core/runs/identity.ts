/** Which record of an earlier run each record of this one is: by a key where there is one to trust, else by its values. */
import { count, groupBy, range, share, unique } from '../collections'
import type { Field } from '../export/results'
import { KEYS, type SeenRecord } from './observation'

type Known = Pick<SeenRecord, 'fields' | 'keys'>
/** A record that had been removed comes back only by a key, or unchanged. */
type Earlier = Known & { present: boolean }

export interface Identities {
  /** For each record, the index of the earlier one that it is. */
  earlier: (number | undefined)[]
  /** The kind of key that told most of them; undefined for their values. */
  by: string | undefined
}

/** Beyond this many namesakes, only equal records are paired. */
const MAX_NAMESAKES = 300

/** The order of many values is no part of them. */
export const fieldText = (field: Field | undefined): string =>
  JSON.stringify(Array.isArray(field) ? field.map(String).sort() : (field ?? null))

type Pair = [before: number, now: number]

/** `compared` are the fields that both runs have. */
export function identify(
  before: readonly Earlier[],
  now: readonly Known[],
  compared: readonly string[],
  names: readonly string[],
): Identities {
  const earlier: Identities['earlier'] = now.map(() => undefined)
  const taken = new Set<number>()
  const differing = ([a, b]: Pair, among = compared): string[] =>
    among.filter((name) => fieldText(before[a]!.fields[name]) !== fieldText(now[b]!.fields[name]))
  const valuesOf = (among: readonly string[]) => (record: Known) =>
    among.map((name) => fieldText(record.fields[name])).join()

  function take([a, b]: Pair): void {
    earlier[b] = a
    taken.add(a)
  }

  /** The records that are still unpaired, in groups that agree. The present ones come first. */
  function groups(keyOf: (record: Known) => string | undefined): [number[], number[]][] {
    const open = range(before.length).filter((a) => !taken.has(a))
    const olds = groupBy([...open.filter((a) => before[a]!.present), ...open.filter((a) => !before[a]!.present)], (a) =>
      keyOf(before[a]!),
    )
    const news = groupBy(
      range(now.length).filter((b) => earlier[b] === undefined),
      (b) => keyOf(now[b]!),
    )
    return [...news].flatMap(([key, some]) => (key !== undefined && olds.has(key) ? [[olds.get(key)!, some]] : []))
  }
  const oneToOne = (found: [number[], number[]][]): Pair[] =>
    found.flatMap(([olds, news]) =>
      news.length === 1 && count(olds, (a) => before[a]!.present) <= 1 ? [[olds[0]!, news[0]!]] : [],
    )

  // A key that differs between equal records, as a link with a session in it does, tells nothing.
  const twins = oneToOne(groups(valuesOf(compared))).filter(([a]) => before[a]!.present)
  const binding: string[] = []
  const told = new Map<string | undefined, number>()
  const areToldApart = ([a, b]: Pair): boolean =>
    binding.some((kind) => {
      const [old, fresh] = [before[a]!.keys[kind], now[b]!.keys[kind]]
      return old !== undefined && fresh !== undefined && old !== fresh
    })
  const isAlike = (pair: Pair): boolean => {
    const filled = compared.filter((name) => before[pair[0]]!.fields[name] !== null)
    const [renamed, changed] = [differing(pair, names).length, differing(pair, filled).length]
    return names.length > 0 && renamed === 0 ? true : renamed <= 1 && changed * 2 <= filled.length
  }

  const kinds = unique(now.flatMap(({ keys }) => Object.keys(keys)))
  const rank = (kind: string): number =>
    kind === KEYS.declared ? 0 : kind === KEYS.name ? 3 : kind === KEYS.link ? 2 : 1
  for (const kind of kinds.sort((a, b) => rank(a) - rank(b))) {
    const keyed = oneToOne(groups(({ keys }) => keys[kind])).filter((pair) => !areToldApart(pair))
    const pairs = kind === KEYS.declared ? keyed : keyed.filter(isAlike)
    const tried = twins.filter(([a, b]) => before[a]!.keys[kind] && now[b]!.keys[kind])
    const isSteady =
      tried.length > 0 ? share(tried, ([a, b]) => before[a]!.keys[kind] === now[b]!.keys[kind]) > 0.5 : pairs.length > 0
    if (kind !== KEYS.declared && !isSteady) continue
    pairs.forEach(take)
    told.set(kind, pairs.length)
    if (pairs.length === keyed.length) binding.push(kind)
  }

  const keyedCount = taken.size
  for (const [olds, news] of groups(valuesOf(compared))) {
    let first = 0
    for (const b of news) {
      while (taken.has(olds[first]!)) first++
      const a = olds.slice(first, first + MAX_NAMESAKES).find((one) => !taken.has(one) && !areToldApart([one, b]))
      if (a !== undefined) take([a, b])
    }
  }

  // What is left has changed, or is new. A field that moves in most records, as a rate does, is no sign of another one.
  const namesakes = groups(valuesOf(names))
    .map(([olds, news]): [number[], number[]] => [olds.filter((a) => before[a]!.present), news])
    .filter(([olds, news]) => olds.length > 0 && Math.max(olds.length, news.length) <= MAX_NAMESAKES)
  const alone = oneToOne(namesakes)
  const isVolatile = (name: string): boolean =>
    count(alone, (pair) => differing(pair, [name]).length > 0) >= Math.max(3, (alone.length + taken.size) / 2)
  const steady = compared.filter((name) => !isVolatile(name))
  for (const [olds, news] of namesakes) {
    const close = olds
      .flatMap((a) => news.map((b): Pair => [a, b]))
      .filter((pair) => differing(pair, steady).length <= 1 && !areToldApart(pair))
    for (const distance of [0, 1]) {
      const open = close.filter(
        (pair) => differing(pair, steady).length === distance && !taken.has(pair[0]) && earlier[pair[1]] === undefined,
      )
      const [ofOld, ofNew] = [groupBy(open, ([a]) => a), groupBy(open, ([, b]) => b)]
      open.filter(([a, b]) => ofOld.get(a)!.length === 1 && ofNew.get(b)!.length === 1).forEach(take)
    }
  }
  told.set(undefined, taken.size - keyedCount)
  return { earlier, by: [...told].sort((a, b) => b[1] - a[1])[0]![0] }
}
