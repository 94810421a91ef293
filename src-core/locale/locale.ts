/** A language as it is written in one region: whose words count, and what "12.500" and "01/02" mean there. */
import { memoize, unique } from '../common/collections'
import { CLDR, spellingsIn, type Language } from './cldr'
import { checkedLanguageOf, regionIn } from './language-tags'
import { MAIN_LANGUAGES } from './words'

export interface Locale {
  /** As "de-CH". Empty where the language is not known. */
  tag: string
  /** A person has named it, so it decides what a page's markup only suggests. */
  isGiven: boolean
  language: string | undefined
  region: string | undefined
  /** The languages whose words are recognized: always English, as markup is in it; all if the language is unknown. */
  languages: readonly string[]
  decimalMark: string
  groupMark: string
  dateOrder: 'dmy' | 'mdy' | 'ymd' | undefined
}

const localeFor = memoize((key: string): Locale => {
  const [language, region, isGiven] = key.split(' ').map((part) => part || undefined)
  const tag = language ? [language, region].filter(Boolean).join('-') : ''
  const [decimalMark = '.', groupMark = ',', first] = CLDR.conventions[tag] ?? CLDR.conventions[language ?? ''] ?? ''
  // Templates say "en-US" of pages from anywhere, and English or French pages seldom begin a short date with its year.
  const isUsual = first === 'd' || (first === 'y' && CLDR.conventions[language ?? '']?.[2] === 'y')
  const isOrderKnown = language !== undefined && (isUsual || (isGiven && region))
  return {
    ...{ tag, language, decimalMark, groupMark, isGiven: isGiven !== undefined },
    region: region ?? CLDR.languages[language ?? '']?.region,
    languages: unique(['en', ...(language ? [language, language.split('-')[0]!] : MAIN_LANGUAGES)]),
    dateOrder: !isOrderKnown ? undefined : first === 'd' ? 'dmy' : first === 'm' ? 'mdy' : 'ymd',
  }
})

/** The same arguments give the very same object. */
export const localeOf = (language = '', region = ''): Locale => localeFor(`${language} ${region} `)

/** Throws an InputError if the tag names no language that is known. */
export const givenLocale = (tag: string): Locale => localeFor(`${checkedLanguageOf(tag)} ${regionIn(tag) ?? ''} given`)

/** A short word means many things: "mil" is a thousand in Spain, and ten kilometres in Sweden. */
export const isShort = (spelling: string): boolean => /^[^\u0250-\uffff]{0,3}\.?$/.test(spelling)

/** How CLDR spells one thing in the locale's languages. A short spelling counts only in a language that is known to be the page's. */
export function spellingsFor(
  { language, languages }: Locale,
  pick: (language: Language) => string | undefined,
): string[] {
  return languages.flatMap((one) => {
    const spellings = Object.hasOwn(CLDR.languages, one) ? spellingsIn(pick(CLDR.languages[one]!)) : []
    return language || one === 'en' ? spellings : spellings.filter((spelling) => !isShort(spelling))
  })
}

/** The same for the phrases of a file of words. */
export const fitsLocale = ({ language }: Locale, of: string, phrase: string): boolean =>
  language !== undefined || /^(en|any)$/.test(of) || !isShort(phrase)
