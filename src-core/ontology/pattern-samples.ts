/** A few strings that a pattern is written for, found from its syntax tree. */
import { RegExpParser, type AST } from '@eslint-community/regexpp'
import type { Pattern } from '../recognize/pattern'

const CHARACTERS = [...'1aA 5b-x.9$/é']
const VARIANTS = 4
const LONGEST = 200

export function treeOf({ regExp }: Pattern): AST.Pattern {
  return new RegExpParser().parsePattern(regExp.source, 0, regExp.source.length, { unicode: regExp.unicode })
}

export function sample(node: AST.Node, variant: number, flags: string): string {
  const inner = (child: AST.Node): string => sample(child, variant, flags)
  switch (node.type) {
    case 'Pattern':
    case 'Group':
    case 'CapturingGroup':
      return inner(node.alternatives[variant % node.alternatives.length]!)
    case 'Alternative':
      return node.elements.map(inner).join('')
    case 'Quantifier':
      return inner(node.element)
        .repeat(Math.min(node.max, Math.min(node.min, LONGEST) + (variant % 2)))
        .slice(0, LONGEST)
    case 'Character':
      return String.fromCodePoint(node.value)
    case 'CharacterClass':
    case 'CharacterSet': {
      const [test, own] = [new RegExp(node.raw, flags), node.type === 'CharacterClass' ? [...node.raw] : []]
      const fitting = [...CHARACTERS, ...own].filter((character) => test.test(character))
      return fitting[(variant >> 1) % fitting.length] ?? ''
    }
    default:
      return ''
  }
}

/** Only those that it really matches: a lookaround may refuse the others. */
export function samplesOf(pattern: Pattern): string[] {
  const [tree, flags] = [treeOf(pattern), pattern.regExp.flags.replace('g', '')]
  const texts = Array.from({ length: VARIANTS }, (_, variant) => sample(tree, variant, flags))
  return [...new Set(texts)].filter((text) => text !== '' && text.length < LONGEST && pattern.first(text)?.[0] === text)
}

/** The fewest characters that it can match. */
export function leastLength(node: AST.Node): number {
  if ('alternatives' in node && node.type !== 'Assertion') return Math.min(...node.alternatives.map(leastLength))
  if (node.type === 'Alternative') return node.elements.reduce((total, element) => total + leastLength(element), 0)
  if (node.type === 'Quantifier') return node.min * leastLength(node.element)
  return Number(node.type.startsWith('Character'))
}
