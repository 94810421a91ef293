/** Fits the weights of a choice among options, each of which scores the weighted sum of its measures. It uses no chance. */
import { readFileSync, writeFileSync } from 'node:fs'
import { memoize, range, sum, unique } from '../../src-core/common/collections'
import { digest } from '../../src-core/common/digest'
import type { Measures } from '../../src-core/structure/evidence/measures'

export interface Choice {
  options: Measures[]
  /** For each option, from 0 for a wrong one to 1 for a right one. */
  credits: number[]
  /** For each option, a part of its score that is not fitted. */
  offsets?: number[]
  /** How many choices it counts for. Default: 1. */
  importance?: number
}

const [STEPS, RATE] = [300, 0.1]
/** Options that the weights have all but ruled out are looked at only in one step of so many. */
const [NEGLIGIBLE, REVIEW] = [1e-5, 25]

export interface Beliefs {
  /** How strongly each weight is drawn to its prior. */
  decay: number | ((name: string) => number)
  /** Default: 0. A weight whose prior has a sign keeps that sign, as what speaks for a thing must not come to count against it. */
  prior: Measures
  /** The weight that this one corrects. Their sum keeps the sign of that one's prior. */
  corrects?: (name: string) => string | undefined
  /** The weights that make up a measure's, where it has more than its own. */
  terms?: (choice: Choice, id: string) => readonly string[]
}

interface Row {
  places: Uint16Array
  amounts: Float32Array
  credit: number
  offset: number
}

/** Makes the right options likeliest, by Adam. */
export function fitChoices(
  choices: readonly Choice[],
  { decay, prior, corrects, terms = (_, id) => [id] }: Beliefs,
): Record<string, number> {
  const names: string[] = []
  const placeOf = memoize((name: string) => names.push(name) - 1)
  Object.keys(prior).forEach(placeOf)
  const tables = choices.map((choice) => {
    const placesOf = memoize((id: string) => terms(choice, id).map(placeOf))
    return choice.options.map((option, y): Row => {
      const [places, amounts] = [[] as number[], [] as number[]]
      for (const id in option) for (const x of option[id] ? placesOf(id) : []) amounts[places.push(x) - 1] = option[id]!
      return {
        places: Uint16Array.from(places),
        amounts: Float32Array.from(amounts),
        credit: choice.credits[y]!,
        offset: choice.offsets?.[y] ?? 0,
      }
    })
  })
  const priors = Float64Array.from(names, (name) => prior[name] ?? 0)
  const bases = names.map((name) => names.indexOf(corrects?.(name) ?? ''))
  const decays = names.map((name) => (typeof decay === 'number' ? decay : decay(name)))
  const [weights, pace, size] = [priors.slice(), new Float64Array(names.length), new Float64Array(names.length)]
  const oddsOf = ({ places, amounts, offset }: Row): number => {
    let score = offset
    for (let at = 0; at < places.length; at++) score += amounts[at]! * weights[places[at]!]!
    return Math.exp(score)
  }
  const active = [...tables]
  for (let step = 1; step <= STEPS; step++) {
    const slope = weights.map((weight, x) => decays[x]! * (weight - priors[x]!))
    const isReview = step < REVIEW || step % REVIEW === 0
    ;(isReview ? tables : active).forEach((rows, at) => {
      const odds = rows.map(oddsOf)
      const [all, right] = [sum(odds), sum(odds.map((one, y) => one * rows[y]!.credit))]
      if (isReview) active[at] = rows.filter(({ credit }, y) => credit > 0 || odds[y]! > NEGLIGIBLE * right)
      rows.forEach(({ places, amounts, credit }, y) => {
        const pull = (choices[at]!.importance ?? 1) * (odds[y]! / all - (odds[y]! * credit) / right)
        if (Math.abs(pull) > 1e-6) for (let x = 0; x < places.length; x++) slope[places[x]!]! += pull * amounts[x]!
      })
    })
    const rate = RATE * Math.min(1, (3 * (STEPS + 1 - step)) / STEPS)
    slope.forEach((amount, x) => {
      pace[x] = 0.9 * pace[x]! + 0.1 * amount
      size[x] = 0.99 * size[x]! + 0.01 * amount ** 2
      weights[x]! -= (rate * pace[x]) / (1 - 0.9 ** step) / (Math.sqrt(size[x] / (1 - 0.99 ** step)) + 1e-8)
      if (weights[x]! * priors[x]! < 0) weights[x] = 0
    })
    bases.forEach((base, x) => {
      if (base >= 0 && (weights[x]! + weights[base]!) * priors[base]! < 0) weights[x] = -weights[base]!
    })
  }
  return Object.fromEntries(names.map((name, x) => [name, Number(weights[x]!.toFixed(2))]))
}

const FOLDS = 5

/** For each choice, weights that were fitted without any choice of its group: its site, say, or its ontology. */
export function heldOut<One extends Choice>(
  choices: readonly One[],
  groupOf: (choice: One) => string,
  fit: (choices: readonly One[]) => Measures,
): Measures[] {
  const groups = unique(choices.map(groupOf)).sort((a, b) => digest(a).localeCompare(digest(b)))
  const folds = choices.map((choice) => groups.indexOf(groupOf(choice)) % FOLDS)
  const weights = range(FOLDS).map((fold) => fit(choices.filter((_, at) => folds[at] !== fold)))
  return folds.map((fold) => weights[fold]!)
}

/** The same prior for each of these names, which commas part. */
export const each = (names: string, weight: number): Measures =>
  Object.fromEntries(names.split(/,\s+/).map((name) => [name, weight]))

/** Replaces the value of a file's one constant. */
export function writeWeights(path: string, weights: object): void {
  const [head] = /^[^]*?> = /.exec(readFileSync(path, 'utf8'))!
  writeFileSync(path, `${head}${JSON.stringify(weights, null, 2)}\n`)
}

/** The weights that are named "kind: id", by their ids. */
export const ofKind = (weights: Measures, kind: string): Measures =>
  Object.fromEntries(
    Object.entries(weights).flatMap(([name, weight]) =>
      name.startsWith(`${kind}: `) && weight !== 0 ? [[name.slice(kind.length + 2), weight]] : [],
    ),
  )
