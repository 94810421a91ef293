/** Tags such as "pt-BR", which name a language and perhaps a region. */
import { memoize } from '../common/collections'
import { InputError } from '../common/errors'
import { quote } from '../common/wording'
import { CLDR } from './cldr'

/** Undefined if CLDR does not know it. Chinese in traditional characters counts as a language of its own. */
export const languageOf = memoize((tag: string): string | undefined => {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replace(/_/g, '-')).maximize()
    // Nearly all that is written in Norwegian is Bokmål.
    return [script === 'Hant' ? `${language}-Hant` : language.replace(/^n[on]$/, 'nb')].find((one) =>
      Object.hasOwn(CLDR.languages, one),
    )
  } catch {
    return undefined
  }
})

/** Throws an InputError if the tag names no language that is known. */
export function checkedLanguageOf(tag: string): string {
  const language = languageOf(tag)
  if (!language) throw new InputError(`${quote(tag)} is no known locale. Write one as in de, pt-BR or en-GB`)
  return language
}

export const regionIn = (tag: string): string | undefined => /[-_]([a-z]{2})(?![a-z])/i.exec(tag)?.[1]?.toUpperCase()
