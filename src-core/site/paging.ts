/** Finds the way to a listing's next page (section 1.1, "Tables Displayed Piecemeal"). */
import { groupBy, unique } from '../collections'
import { attribute, type Element } from '../page/nodes'
import type { Page } from '../page/page'
import { contentOf } from '../page/visible-text'
import { formsOf, isSubmit, submission } from './forms'
import { acts, elementsOf, type Resolver } from './links'
import type { PageRequest } from './loader'

const NEXT = /^\W*(next( page| \d+)?( results?| \w+s)?|older( \w+s)?)\W*$|^(go to )?(the )?next page$|^[>›→❯]$/i
const MORE = /^\W*((show|load|view|see) )?(\d+ )?more( \w+s)?\W*$/i
const LAST_RESORT = /^(»|>>)$/

/** The words on a control that brings further records. The browser's loader presses such controls too. */
export const MORE_CONTROL = { next: NEXT.source, more: MORE.source }

interface Way {
  text: string
  request: PageRequest
  rel: string
}

function wordsOn(element: Element, page: Page): string {
  const { shown, text } = contentOf(element, page, 0)
  const described = attribute(element, 'aria-label') ?? attribute(element, 'title') ?? ''
  return element.tagName === 'input'
    ? (attribute(element, 'value') ?? attribute(element, 'alt') ?? '')
    : /\w/.test(shown)
      ? shown
      : described || shown || text
}

function waysOn(page: Page, from: string, resolve: Resolver): Way[] {
  const links = elementsOf(page, ({ tagName }) => ['a', 'link', 'button'].includes(tagName)).flatMap((element) => {
    const url = ['href', 'data-href', 'data-url', 'data-next']
      .map((name) => resolve(attribute(element, name)))
      .find(Boolean)
    const text = wordsOn(element, page)
    return url && url !== from && !acts(url, text)
      ? { text, request: { url, from }, rel: attribute(element, 'rel') ?? '' }
      : []
  })
  const buttons = formsOf(page).flatMap((form) =>
    form.controls.filter(isSubmit).flatMap((button) => {
      const text = wordsOn(button, page)
      const request = NEXT.test(text) || MORE.test(text) ? submission(form, {}, button, from, resolve) : undefined
      return request ? { text, request, rel: '' } : []
    }),
  )
  return [...links, ...buttons]
}

/** `number` is the page's place in the listing, from 1. */
export function nextPage(page: Page, from: string, number: number, resolve: Resolver): PageRequest | undefined {
  const ways = waysOn(page, from, resolve)
  // Words that lead to several places, as "More" beside each record does, are no pager's.
  const sole = [...groupBy(ways, ({ text }) => text.toLowerCase()).values()]
    .filter((same) => unique(same.map(({ request }) => request.url)).length === 1)
    .map(([way]) => way!)
  const pattern = (url: string): string => url.replace(/\d+/g, '').replace(/[?&/][^?&/]*$/, '')
  const isNumbered = ({ text, request }: Way): boolean =>
    text.replace(/^page /i, '') === String(number + 1) &&
    (/\d/.test(request.url.slice(-40)) || pattern(request.url) === pattern(from))
  const tests = [
    ({ text }: Way) => NEXT.test(text),
    isNumbered,
    ({ text }: Way) => MORE.test(text),
    ({ text }: Way) => LAST_RESORT.test(text),
  ]
  return (ways.find(({ rel }) => /\bnext\b/i.test(rel)) ?? tests.map((test) => sole.find(test)).find(Boolean))?.request
}
