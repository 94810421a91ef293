/** Warnings that take a closer look at an ontology's patterns than compiling does. Only checking pays for them. */
import { visitRegExpAST, type AST } from '@eslint-community/regexpp'
import { analyse } from 'scslre'
import { count } from '../common/collections'
import { frameMatches } from '../recognize/frame-matches'
import type { Pattern } from '../recognize/pattern'
import { NO_MEASURE } from '../recognize/quantities'
import { quote } from '../common/wording'
import { SLOW } from './compile-pattern'
import { placeOf, type Diagnostic } from './diagnostics'
import { patternsOf, type Constant, type ObjectSet, type Ontology } from './model'
import { leastLength, sample, samplesOf, treeOf } from './pattern-samples'

/** The analysis takes the square of a pattern's length, and runs where the watchdog cannot stop it. */
const LONGEST_ANALYSED = 1500

/** As in (a|aa?)*: two ways through a repeated group read the same text. */
function repeatsRivals(pattern: Pattern): boolean {
  let found = false
  visitRegExpAST(treeOf(pattern), {
    onQuantifierEnter({ max, element }) {
      if (max !== Infinity || !('alternatives' in element)) return
      const flags = pattern.regExp.flags.replace('g', '')
      const ways = element.alternatives.map(({ raw }) => new RegExp(`^(?:${raw})$`, flags))
      const texts = element.alternatives.map((way) => sample(way, 0, flags)).filter(Boolean)
      found ||= texts.some((text) => count(ways, (way) => way.test(text)) > 1)
    },
  })
  return found
}

function isExponential(pattern: Pattern): boolean {
  const { regExp } = pattern
  if (regExp.source.length > LONGEST_ANALYSED) return false
  try {
    return (
      repeatsRivals(pattern) ||
      analyse({ source: regExp.source, flags: regExp.flags }, { reportTypes: { Move: false } }).reports.some(
        ({ exponential }) => exponential,
      )
    )
  } catch {
    // What cannot be analysed is left to the watchdog.
    return false
  }
}

const isWordCharacter = (node: AST.Node | undefined): boolean =>
  node?.type === 'Character' && /\w/.test(String.fromCodePoint(node.value))

function whyNever(pattern: Pattern): string | undefined {
  let reason: string | undefined
  visitRegExpAST(treeOf(pattern), {
    onAssertionEnter(node) {
      if (node.parent.type !== 'Alternative') return
      const { elements } = node.parent
      const [before, after] = [elements.slice(0, elements.indexOf(node)), elements.slice(elements.indexOf(node) + 1)]
      if (node.kind === 'start' && before.some(leastLength))
        reason ??= '^ means the start of the text, so nothing can come before it. Write \\^ for the sign'
      if (node.kind === 'end' && after.some(leastLength))
        reason ??= '$ means the end of the text, so nothing can follow it. Write \\$ for the sign'
      if (node.kind !== 'word' || node.negate) return
      if (isWordCharacter(before.at(-1)) && isWordCharacter(after[0]))
        reason ??= '\\b between two letters or digits can never match'
    },
    onCharacterClassEnter: ({ elements, negate }) =>
      void (elements.length === 0 && !negate && (reason ??= '[] can never match')),
  })
  return reason
}

function whyUseless({ extract, context, substitutions }: Constant, { frame }: ObjectSet): string | undefined {
  const least = leastLength(treeOf(extract))
  if (substitutions.length === 0 && frame.type !== 'quantity' && least > frame.maxLength)
    return `this can never give a value: it matches ${least} characters or more, and the frame allows ${frame.maxLength}`
  const around = context && !/[.*+]/.test(context.source) ? samplesOf(context) : []
  return around.length > 0 && !around.some((text) => extract.test(text))
    ? `this finds nothing inside what its context matches, such as ${quote(around[0]!)}`
    : undefined
}

/** Another frame that is sure of all the texts that this constant is written for. */
function collision({ extract, context, weak }: Constant, set: ObjectSet, { attributes }: Ontology): string | undefined {
  const samples = weak ? [] : samplesOf(context ?? extract)
  const claims = (other: ObjectSet, text: string): boolean =>
    frameMatches(text, other, NO_MEASURE).some(
      ({ sure, extent }) => sure && extent.start === 0 && extent.end === text.length,
    )
  const own = samples.filter((text) => claims(set, text))
  const rival = attributes.find((other) => other !== set && own.length > 0 && own.every((text) => claims(other, text)))
  return (
    rival &&
    `this collides with ${rival.name}: both match ${quote(own[0]!)}, so only a header or a keyword can tell them apart. Narrow one, or mark it weak`
  )
}

/** Warns of the patterns in the ontology's own file only, as its author cannot mend the standard frames. */
export function lint(ontology: Ontology): Diagnostic[] {
  const sets = [ontology.object, ...ontology.attributes]
  const isOwn = ({ origin }: Pattern): boolean => placeOf(origin)?.file === ontology.file
  const warning = ({ origin }: Pattern, message: string | undefined): Diagnostic[] =>
    message ? [{ ...placeOf(origin)!, severity: 'warning', message }] : []
  return sets.flatMap((set) => [
    ...patternsOf(set.frame)
      .filter(isOwn)
      .flatMap((pattern) => warning(pattern, verdictOn(pattern))),
    ...patternsOf(set.frame)
      .filter((pattern) => isOwn(pattern) && !set.frame.fillers.includes(pattern) && pattern.test(''))
      .flatMap((pattern) => warning(pattern, 'this pattern matches the empty string')),
    ...set.frame.constants
      .filter(({ extract }) => isOwn(extract))
      .flatMap((constant) =>
        warning(constant.extract, whyUseless(constant, set) ?? collision(constant, set, ontology)),
      ),
  ])
}

/** Most patterns outlast an edit, and analysing them all again would slow typing. */
const verdicts = new Map<string, string | undefined>()

function verdictOn(pattern: Pattern): string | undefined {
  const key = String(pattern.regExp)
  if (verdicts.size > 5000) verdicts.clear()
  if (!verdicts.has(key)) verdicts.set(key, whyNever(pattern) ?? (isExponential(pattern) ? SLOW : undefined))
  return verdicts.get(key)
}
