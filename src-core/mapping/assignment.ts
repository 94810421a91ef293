/** Gives columns to single-valued object sets for the whole table at once, so that no two sets claim one column. */
import { munkres } from 'munkres'
import { isPresent, share, unique } from '../common/collections'
import { countsMoney } from '../ontology/money'
import { FIT, SHARES } from '../common/weights'
import { examples, quote } from '../common/wording'
import { fitOf, type Fit } from './fit'
import type { Profile } from './profile'

export interface Assignment {
  chosen: Fit[]
  /** Every fit that was good enough, chosen or not. */
  considered: Fit[]
  /** For each attribute whose choice was close or a guess, why it is in doubt. */
  doubts: Map<string, string>
}

/** A whole column can be had once; the parts of a merged one go to different sets. */
const slotOf = ({ mode, column, set }: Fit): string =>
  mode === 'whole' ? `${column.index}` : `${column.index} ${set.name}`

function bestMatching(fits: readonly Fit[]): Fit[] {
  if (fits.length === 0) return []
  const [sets, slots] = [unique(fits.map(({ set }) => set)), unique(fits.map(slotOf))]
  const table = sets.map((set) => slots.map((slot) => fits.find((fit) => fit.set === set && slotOf(fit) === slot)))
  // Squares keep a strong fit from being traded for two weak ones. Of equal columns, the left one wins.
  const costs = table.map((row) => row.map((fit) => (fit ? fit.column.index - Math.round(fit.score ** 2 * 1e7) : 0)))
  return munkres(costs).flatMap(([row, slot]) => table[row]![slot] ?? [])
}

/** What a visitor sees wins over a page's data, which may be stale. Its many numbers count only under a key that names them. */
function asEmbedded(fit: Fit, { columns }: Profile): Fit[] {
  const { column, set, score } = fit
  const isKnown = share(column.found(set), (match) => match?.sure) >= SHARES.merged
  // Any value could be a name or a code, so its key must say little else. A site's own ids are no facts about a thing.
  const isOpen = set.frame.type === 'text' || set.frame.type === 'code'
  const hasOnlyListed = set.frame.lexicons.some(({ partial }) => !partial) && !set.frame.follows
  const least = isKnown || !isOpen ? 0.75 : hasOnlyListed ? Infinity : 0.88
  const isNamed =
    (column.header(set).strength >= least && !/(^| )id$/i.test(column.label)) ||
    (column.field?.isTitle === true && (set.identifies || isKnown))
  if (columns.every(({ role }) => role))
    return isNamed || isKnown || (set.identifies && column.header(set).strength > 0) ? [fit] : []
  return isNamed ? [{ ...fit, score: FIT.threshold + FIT.embedded * (score - FIT.threshold) }] : []
}

/** A card's title is enough to name its record, if nothing else does. */
function asLastResort(fit: Fit): Fit {
  const { set, column, mode, score, measures } = fit
  const isName = set.identifies && mode === 'whole' && column.field?.isTitle && !column.role && !measures.wordless
  return isName && score < FIT.threshold
    ? { ...fit, score: FIT.threshold, reasons: ['it is the title of each record'] }
    : fit
}

/** A card may show a number twice, once bare and once with its unit, which the records then need. */
const twinWithUnit = (fit: Fit, considered: readonly Fit[], matched: readonly Fit[]): Fit | undefined =>
  fit.mode === 'whole' && fit.set.frame.type === 'quantity' && !fit.measures.sure && !fit.measure.unit
    ? considered.find(
        ({ set, column, measures }) =>
          set === fit.set &&
          measures.sure === 1 &&
          !matched.some((other) => other.column === column) &&
          fit.column.texts.every((bare, y) => column.texts[y]!.replace(/^\D+|\D+$/g, '') === bare),
      )
    : undefined

const mayBeCents = ({ set, column }: Fit): boolean =>
  column.role === 'Data' && countsMoney(set.frame) && column.values.every((text) => /^\d{3,}$/.test(text))

export function assignColumns(profile: Profile): Assignment {
  const considered = profile.singles
    .flatMap((set) => profile.columns.map((column) => fitOf(set, column, profile)))
    .filter(isPresent)
    .map(asLastResort)
    .filter(({ score }) => score >= FIT.threshold)
    .flatMap((fit) => (fit.column.role === 'Data' ? asEmbedded(fit, profile) : fit))
  const matched = bestMatching(considered).map((fit, _, all) => twinWithUnit(fit, considered, all) ?? fit)
  const doubts = new Map<string, string>()

  const chosen = matched.filter((fit) => {
    const { set, column } = fit
    const close = considered.filter(
      (other) =>
        other !== fit &&
        other.column.role === column.role &&
        other.score > fit.score - FIT.margin * (column.role === 'Data' ? FIT.embedded : 1) &&
        other.mode === 'whole' &&
        fit.mode === 'whole',
    )
    const otherSet = close.find((other) => other.column === column && !matched.some((one) => one.set === other.set))
    const otherColumn = close.find((other) => other.set === set && !matched.some((one) => one.column === other.column))
    if (otherSet && column.header(set).strength === 0) {
      doubts.set(
        set.name,
        `${quote(column.name)} fits ${set.name} and ${otherSet.set.name} equally, and its header names neither. It is left out.`,
      )
      return false
    }
    if (otherColumn && otherColumn.column.texts.join() !== column.texts.join()) {
      doubts.set(
        set.name,
        `${set.name} could be ${quote(column.name)} or ${quote(otherColumn.column.name)}. The first is taken.`,
      )
    } else if (mayBeCents(fit)) {
      doubts.set(
        set.name,
        `${set.name} is taken from ${quote(column.name)} in the page's data, which names no currency and may count in cents.`,
      )
    } else if (fit.guessed && !(set.identifies && column.field?.isTitle)) {
      doubts.set(
        set.name,
        `${quote(column.name)} is taken for ${set.name} only from the look or the place of its values: ${examples(column.values)}`,
      )
    }
    return true
  })
  return { chosen, considered, doubts }
}
