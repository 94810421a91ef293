/** Dates to their ISO 8601 form. One that could be read in two ways is not guessed. */
import type { Meaning } from './match'

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
/** Two-digit years below this are in the 2000s. */
const CENTURY_PIVOT = 50

function iso(writtenYear: number, month: number, day: number): string | undefined {
  const year = writtenYear >= 100 ? writtenYear : writtenYear + (writtenYear < CENTURY_PIVOT ? 2000 : 1900)
  const date = new Date(Date.UTC(year, month - 1, day))
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined
}

/** Undefined for a day that no calendar has. */
export function readDate(text: string): Meaning | undefined {
  const [a, b, c] = (text.match(/\d+/g) ?? []).map(Number)
  const month = MONTHS.findIndex((name) => new RegExp(`(?<![a-z])${name}`, 'i').test(text)) + 1
  const dated = (value: string | undefined): Meaning | undefined => (value ? { value } : undefined)
  if (a === undefined) return { value: text }
  if (month > 0 && b === undefined) return a > 999 ? dated(iso(a, month, 1)?.slice(0, 7)) : { value: text }
  if (b === undefined || (month === 0 && c === undefined)) return { value: text }
  if (month > 0) return dated(a > 31 ? iso(a, month, b) : iso(b, month, a))
  if (a > 31) return dated(iso(a, b, c!))
  const [dmy, mdy] = [iso(c!, b, a), iso(c!, a, b)]
  if (dmy && mdy) return dmy === mdy ? { value: dmy } : { value: text, choices: { dmy, mdy } }
  return dmy ? { value: dmy, proves: 'dmy' } : mdy ? { value: mdy, proves: 'mdy' } : undefined
}
