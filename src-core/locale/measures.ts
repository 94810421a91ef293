/** Units, scales and periods, as a locale spells them. */
import { memoize, unique } from '../common/collections'
import { CLDR, spellingsIn } from './cldr'
import { fitsLocale, spellingsFor, type Locale } from './locale'
import { anyOf } from './phrases'
import { spelledAffix, type Affix, type Spelling } from './spellings'
import { ANY_LANGUAGE, namesUnder, phrasesFor } from './words'

/** The phrases under a key of the files of words, in the locale's languages. */
export const phrasesIn = (locale: Locale, key: string): string[] =>
  unique([
    ...phrasesFor(key, [ANY_LANGUAGE]),
    ...locale.languages.flatMap((one) => phrasesFor(key, [one]).filter((phrase) => fitsLocale(locale, one, phrase))),
  ])

export const unitNames = (): string[] => unique([...Object.keys(CLDR.languages.en!.units), ...namesUnder('unit')])

/** A unit's spellings in the locale, less the English ones, which a frame lists itself with their guards. */
export function unitIn(locale: Locale, unit: string, meaning: string): Affix<string> {
  const english = spellingsIn(CLDR.languages.en!.units[unit])
  const spellings = (): Spelling<string>[] =>
    [...phrasesIn(locale, `unit ${unit}`), ...spellingsFor(locale, ({ units }) => units[unit])]
      .filter((spelling) => !english.includes(spelling) && !/^[a-z]\.?$/i.test(spelling))
      .map((spelling) => ({ meaning, spelling, side: 'after' }))
  return spelledAffix([meaning], spellings, '(?![²³]|[23]\\b)')
}

export const scalesIn = memoize((locale: Locale): Affix<number> => {
  const factors = [2, 3, 4, 5, 6, 7, 8, 9].map((power) => 10 ** power)
  const spellingsOf = (one: Locale): Spelling<number>[] =>
    factors.flatMap((meaning) =>
      [...phrasesIn(one, `scale ${meaning}`), ...spellingsFor(one, ({ scales }) => scales[meaning])].map((spelling) => {
        // One or two letters are a scale only where a unit comes with them: the "B" of "$2B", but not that of "Flat 2B".
        const isDoubtful = /^[a-zа-я]{1,2}\.?$/i.test(spelling)
        return { meaning, spelling, isDoubtful, isExact: /^[A-Z]$/.test(spelling), side: 'after' }
      }),
    )
  // The page's own language comes first: in Indonesian, "M" is a thousand millions.
  const own = { ...locale, languages: locale.language ? [locale.language] : [] }
  return spelledAffix(factors, () => [own, locale].flatMap(spellingsOf))
})

export const PERIODS = ['hour', 'day', 'week', 'month', 'year'] as const
export type Period = (typeof PERIODS)[number]

/** The source of a pattern for what says so after an amount: "/mo", "pro Monat", "monthly". */
export function periodSource(locale: Locale, period: Period): string {
  const names = [...phrasesIn(locale, `unit ${period}`), ...spellingsFor(locale, ({ units }) => units[period])]
  const whole = spellingsFor(locale, ({ periods }) => periods[period]).filter(
    (phrase) => !/^\/ ?.\.?$/.test(phrase) || phrase === '/h' || phrase > '/\u0e00',
  )
  const per = `(?:[/／]|${anyOf(phrasesIn(locale, 'per'))})`
  return `(?:${per} ?${anyOf(names)}|${anyOf([...whole, ...phrasesIn(locale, `each ${period}`)])})(?![²³2]| ?:)`
}
