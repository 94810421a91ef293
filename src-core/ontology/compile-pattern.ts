/** Turns a pattern in an ontology's text into a `Pattern`, and reports what is wrong or suspicious in it. */
import { InputError } from '../common/errors'
import type { Locale } from '../locale/locale'
import { withPlaceholders } from '../locale/placeholders'
import { Pattern } from '../recognize/pattern'
import { formatPlace, type Diagnostics } from './diagnostics'
import type { Token } from './tokens'

export interface PatternContext {
  diagnostics: Diagnostics
  locale: Locale
  /** False when a checked ontology is compiled again for another locale. */
  isChecked: boolean
}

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
  { diagnostics, locale }: PatternContext,
  wrap = (source: string): string => source,
): Pattern {
  const origin = formatPlace(token.place)
  try {
    const pattern = new Pattern(withPlaceholders(token.text, locale), origin, wrap)
    for (const [applies, message] of WARNINGS) if (applies(token.text)) diagnostics.warn(token.place, message)
    return pattern
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    diagnostics.error(token.place, error.message)
    return new Pattern(NEVER, origin)
  }
}
