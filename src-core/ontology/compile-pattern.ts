/** Turns a pattern in an ontology's text into a `Pattern`, and reports what is wrong or suspicious in it. */
import { InputError } from '../errors'
import { Pattern } from '../recognize/pattern'
import { formatPlace, type Diagnostics } from './diagnostics'
import type { Token } from './tokens'

const NEVER = '(?!)'
export const SLOW = 'a repetition inside a repetition can take for ever on text that nearly matches'

const WARNINGS: readonly (readonly [applies: (source: string) => boolean, message: string])[] = [
  [
    (source) => /(^|[(|])\\b(['"#@£€]|\\[$+(])(?![?*])/.test(source),
    '\\b before a symbol matches only where a letter or digit comes just before it, never after a space. Leave the \\b out',
  ],
  [
    (source) => /(^|[(|])\$(\\d|\[0-9|\d)/.test(source),
    '$ means the end of the text, so nothing can follow it. Write \\$ for the sign',
  ],
  [(source) => /\((\?:)?(\\?.|\[[^\]]*\])[+*](\\?.[?*])?\)[+*]/.test(source), SLOW],
]

/** `wrap` puts the author's pattern into a larger one. A wrong pattern is reported, and then never matches. */
export function compilePattern(
  token: Token,
  diagnostics: Diagnostics,
  wrap = (source: string): string => source,
): Pattern {
  const origin = formatPlace(token.place)
  try {
    const pattern = new Pattern(token.text, origin, wrap)
    for (const [applies, message] of WARNINGS) if (applies(token.text)) diagnostics.warn(token.place, message)
    return pattern
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    diagnostics.error(token.place, error.message)
    return new Pattern(NEVER, origin)
  }
}

/** For a pattern that is meant to find some text. */
export function compileFinder(token: Token, diagnostics: Diagnostics): Pattern {
  const pattern = compilePattern(token, diagnostics)
  if (pattern.test('')) diagnostics.warn(token.place, 'this pattern matches the empty string')
  return pattern
}
