/** Numbers as regions write them: 12,500.50 and 12.500,50, 45 000 and 5,50,000. */
import type { Meaning } from './match'

const END = String.raw`(?![.,]?\d)`

/** The longest spelling that begins at a digit, or at the point of ".45". */
export const NUMBER = [
  String.raw`\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?${END}`,
  String.raw`[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?${END}`,
  String.raw`[1-9]\d{0,2}(?:[ '’]\d{3})+(?:[.,]\d{1,2})?${END}`,
  String.raw`\d+(?:\.\d+|,\d{1,2})?${END}`,
  String.raw`(?<![a-zA-Z.])\.\d+${END}`,
].join('|')

const withDecimalPoint = (text: string): number => Number(text.replace(/[^\d.]/g, ''))
const withDecimalComma = (text: string): number => Number(text.replace(/[^\d,]/g, '').replace(',', '.'))

/** `groupsWithPoint` says whether "12.500" is more likely to be thousands than a fraction. */
export function readNumber(text: string, groupsWithPoint: boolean): Meaning & { value: number } {
  if (/^\d+$/.test(text)) return { value: Number(text) }
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
    const point = Number(text.replace(',', ''))
    return { value: point, choices: { point, comma: point / 1000 } }
  }
  const [point, comma] = [withDecimalPoint(text), withDecimalComma(text)]
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    return { value: groupsWithPoint ? comma : point, choices: { point, comma } }
  }
  if (/,\d{1,2}$|\.\d{3}[.,]|^0,/.test(text)) return { value: comma, proves: 'comma' }
  return /[.,]/.test(text) ? { value: point, proves: 'point' } : { value: point }
}

/** Multiplies without leaving binary dust: 4.35 × 100,000 is 435000. */
export const scaleNumber = (value: number, factor: number): number =>
  factor === 1 ? value : Number((value * factor).toPrecision(15))
