/** Where a page is on the web, and the addresses in it made absolute. */
import { memoizeLately, memoizeWeakly } from '../common/collections'
import { wordsIn } from './markup-words'
import { attribute, notableIn } from './nodes'
import type { Page } from './page'

/** Undefined for what leads to no page or picture: a script, a telephone number, an empty fragment. */
export type Absolute = (href: string | undefined) => string | undefined

const isOnWeb = (url: string | undefined): url is string => /^https?:\/\//i.test(url ?? '') && URL.canParse(url!)

const declared = memoizeWeakly((page: Page) => {
  const found: { base?: string; own: (string | undefined)[] } = { own: [] }
  for (const element of notableIn(page.document)) {
    if (element.tagName === 'base') found.base ??= attribute(element, 'href')
    else if (element.tagName === 'link' && attribute(element, 'rel') === 'canonical')
      found.own.push(attribute(element, 'href'))
    else if (element.tagName === 'meta' && attribute(element, 'property') === 'og:url')
      found.own.push(attribute(element, 'content'))
  }
  return found
})

/** `url` is where the page was loaded from. A file is where the browser saved it from, or else where it says it is. */
export const webAddressOf = (page: Page, url?: string): string | undefined =>
  [url, page.savedFrom].find(isOnWeb) ?? declared(page).own.find(isOnWeb)

/** The same, or else the `<base>` that some tools write into a page to say where they saved it from. */
export const likelyAddressOf = (page: Page, url?: string): string | undefined =>
  webAddressOf(page, url) ?? [declared(page).base].find(isOnWeb)

/** With its escapes undone, where they can be. */
export const readable = (url: string): string =>
  url.replace(/(%[\da-f]{2})+/gi, (bytes) => new URLSearchParams(`=${bytes}`).get('')!)

/** The parts of an address that say what kind of page it leads to. One of many words is a name, which may have any word in it. */
export const kindWordsOf = (url: string): string =>
  readable(url)
    .split(/[/?]/)
    .filter((part) => part.split(/[-_+]/).length < 3)
    .join(' ')

/** The same one by one, of a link's path alone: a site's name says nothing of the page. */
export const kindWordsInPath = (href: string): readonly string[] =>
  wordsIn(kindWordsOf(href.replace(/^\w+:\/\/[^/]*/, '')))

/** What the addresses of like things have in common: "/cars/ford/17" and "/cars/kia/52" have one shape. */
export const shapeOfAddress = memoizeLately((href): string => {
  const [path = '', query = ''] = href.replace(/^(\w+:)?\/\/[^/]*|#.*/g, '').split('?')
  const parts = path.split('/').filter(Boolean)
  return `${parts.length} ${parts.length > 1 || query ? (parts[0] ?? '').replace(/\d+/g, '') : ''} ${parts.length > 1 ? '' : query.split('=', 1)[0]}`
})

/** What the links of a page at this address resolve against. */
export function baseOf(page: Page, url: string): string {
  const { base } = declared(page)
  return base !== undefined && URL.canParse(base, url) ? new URL(base, url).href : url
}

/** On a page whose address is not known, a relative address stays as it is written. */
export function absoluteOn(page: Page, url?: string): Absolute {
  const own = webAddressOf(page, url)
  const base = own ? baseOf(page, own) : [declared(page).base].find(isOnWeb)
  return (href) => {
    const written = href?.trim()
    if (!written || /^(#!?$|(?!https?:)[a-z][\w+-]*:)/i.test(written)) return undefined
    return URL.parse(written, base)?.href ?? (written.startsWith('//') ? `https:${written}` : written)
  }
}
