/** What attributes say of an element, and which of them a site is likely to keep. */
import type { Element } from 'slimdom'
import { unique } from '../collections'

/** Words that say how something looks, or nothing at all. */
const STYLING = new Set(
  `abs absolute active align auto bg black block body bold border bottom box btn capitalize center clear clearfix col
  color cols column container content css dark data default desktop display div el elem element end even false first
  fix fixed flex float font full gap gray grey grid has hidden hover icon inline inner is items js justify large last
  layout leading left lg light link list margin max md medium min mobile module no none normal nowrap odd only outer
  pad padding px relative right rounded row semibold shadow size sm small space span start style styled text top true
  type underline uppercase view white width wp wrap wrapper xl xs`.split(/\s+/),
)

/** Attributes that are there to say what an element is, the most telling first. */
const NAMING =
  /^(itemprop|property|data-(test-?id|test|qa|cy|field|name|automation(-id)?|component|key|role|type)|id|rel|name|class|aria-label)$/
const ORDER = ['itemprop', 'property', 'data-', 'id', 'rel', 'name', 'class', 'aria-label']

/** Made by a build tool, or holding a record's number: the next release or the next page will have another. */
export function isGenerated(token: string): boolean {
  const parts = token.split(/[^a-zA-Z\d]+/)
  const isHash = (part: string): boolean =>
    /\d{2}|\d[a-z]|^\d$/i.test(part) ||
    /[a-z][A-Z]{2}|[A-Z][a-z][A-Z][a-z]?([A-Z]|$)/.test(part) ||
    /^[^aeiouy]{5,}$/i.test(part)
  return /^(css|sc|jsx|emotion|svelte|ng)-|^(jss|_)\w|[:[/]/.test(token) || parts.some(isHash)
}

export const wordsIn = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/\p{L}+/gu) ?? []

const tellingWords = (token: string): string[] =>
  token
    .split(/[^\p{L}\d]+/u)
    .filter((part) => !isGenerated(part))
    .flatMap(wordsIn)
    .filter((word) => word.length > 2 && !STYLING.has(word))

export interface Token {
  attribute: string
  value: string
}

function tokensOf({ attributes }: Element): Token[] {
  const rank = ({ attribute }: Token): number => ORDER.findIndex((start) => attribute.startsWith(start))
  return attributes
    .filter(({ name, value }) => NAMING.test(name) && (name === 'class' || value.length <= 60))
    .flatMap(({ name, value }) =>
      (name === 'class' ? value.split(/\s+/) : [value]).map((one) => ({ attribute: name, value: one })),
    )
    .sort((a, b) => rank(a) - rank(b))
}

/** Those that a hop may depend on. */
export const stableTokens = (element: Element): Token[] =>
  tokensOf(element).filter(({ value }) => !isGenerated(value) && tellingWords(value).length > 0)

/** The words in its attributes, also those of a name such as "Price_amount__x7Gh2". */
export const marksOf = (element: Element): string[] =>
  unique([
    ...tokensOf(element).flatMap(({ attribute, value }) =>
      attribute === 'class' && value.includes(':') ? [] : tellingWords(value),
    ),
    ...element.attributes.flatMap(({ name }) =>
      name.startsWith('data-') && !NAMING.test(name) ? tellingWords(name) : [],
    ),
  ])

/** The same for the items of a list. */
export const kindOf = (element: Element): string =>
  `${element.localName}.${
    element
      .getAttribute('class')
      ?.trim()
      .split(/\s+/)[0]
      ?.replace(/\d+|\b(odd|even|first|last)\b/g, '') ?? ''
  }`
