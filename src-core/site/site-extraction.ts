/** From one address to all of a site's records: through frames and forms, over all pages, into each record's own. */
import { InputError } from '../errors'
import { conclude, type Extraction, type ExtractOptions } from '../extraction'
import { inferFromTable } from '../mapping/infer'
import { withLinked } from '../mapping/linked'
import type { Candidate } from '../mapping/location'
import { profileOf } from '../mapping/profile'
import type { Ontology } from '../ontology/model'
import { createRecognizer } from '../recognize/recognizer'
import { plural } from '../wording'
import { formsOf, searches, type FormValues } from './forms'
import { gatherPages } from './later-pages'
import { readLinkedPages } from './linked-pages'
import { framesOf, needsScripts } from './links'
import type { PageLoader, PageRequest } from './loader'
import { Visit, type SitePage, type VisitOptions } from './visit'

export interface SiteOptions extends ExtractOptions, Pick<VisitOptions, 'readPicture'> {
  /** Read frames, further pages and linked pages. Default: true. */
  follow?: boolean
  /** Submit the page's search form with these values, and read the results. */
  form?: FormValues
}

export interface SiteExtraction extends Extraction {
  /** The addresses of all pages that were asked for. */
  visited: string[]
}

/** The first page with records, and the searches still to be made. */
async function firstResults(
  start: SitePage,
  visit: Visit,
  { form, follow = true }: SiteOptions,
): Promise<[SitePage, PageRequest[]]> {
  const withRecords = async (page: SitePage): Promise<SitePage> =>
    (follow && (await visit.inPanes(page, ({ listing }) => !!listing))) || page
  if (!form) return [await withRecords(start), []]
  const holder = (await visit.inPanes(start, ({ page }) => formsOf(page).length > 0)) ?? start
  const requests = searches(holder.page, form, holder.url, holder.resolve)
  if (requests.some(({ url }) => !visit.loader.mayFollow(url))) throw new InputError('the form leads to another site')
  let page: SitePage | undefined
  while (requests.length > 0 && !page?.listing) {
    const request = requests.shift()!
    const results = requests.length > 0 || page ? await visit.attempt(request) : await visit.open(request)
    page = results ? await withRecords(results) : page
  }
  return [page ?? start, requests]
}

async function wholeListing(
  first: SitePage,
  searchesLeft: readonly PageRequest[],
  visit: Visit,
  follow: boolean,
): Promise<[Candidate, string[]]> {
  const candidate = first.listing!
  const { pages, warnings, columns, rows } = await gatherPages(first, searchesLeft, visit, follow)
  const linked =
    follow && candidate.reading.kind !== 'page' ? await readLinkedPages({ columns, rows }, first, visit) : undefined
  if (pages === 1 && !linked) return [candidate, warnings]
  const followed = [
    pages > 1 && `${plural(pages, 'page')} of results`,
    linked && plural(linked.pages, 'linked page'),
  ].filter(Boolean)
  const reading = {
    ...candidate.reading,
    columns,
    rows,
    notes: [...candidate.reading.notes, `Followed: ${followed.join(', ')}.`],
  }
  const profile = profileOf(reading, visit.recognizer)
  const whole = { ...candidate, reading, profile, ...inferFromTable(profile) }
  return [linked ? withLinked(whole, linked) : whole, warnings]
}

/** What else a page with no records might need. */
function advice({ page, location, resolve }: SitePage, { form, follow = true }: SiteOptions): string[] {
  const hasMenu = formsOf(page).some(({ controls }) => controls.some(({ tagName }) => tagName === 'select'))
  return [
    needsScripts(page, location.outline.passages.length) &&
      'The page has little text, and scripts that may build the rest. A browser can run them (--browser).',
    !form && hasMenu && 'The page has a form. Its results can be read by submitting it (--form).',
    !follow && framesOf(page, resolve).length > 0 && 'The page has frames, which are not read while following is off.',
  ].filter((sentence) => sentence !== false)
}

/** Throws an InputError if the first page cannot be read. Any other page that fails is named in a warning. */
export async function extractSite(
  url: string,
  loader: PageLoader,
  ontology: Ontology,
  options: SiteOptions = {},
): Promise<SiteExtraction> {
  const { follow = true } = options
  const visit = new Visit(loader, createRecognizer(ontology), options)
  const [first, searchesLeft] = await firstResults(
    await visit.open({ url, asItIs: !follow || !!options.form }),
    visit,
    options,
  )
  const [listing, warnings] =
    first.listing && (follow || searchesLeft.length > 0)
      ? await wholeListing(first, searchesLeft, visit, follow)
      : [first.listing, []]
  const candidates = first.location.candidates.map((candidate) => (candidate === first.listing ? listing! : candidate))
  const extraction = conclude({ ...first, location: { ...first.location, candidates } }, ontology, options)
  extraction.warnings.push(...warnings, ...visit.warnings, ...(extraction.main ? [] : advice(first, options)))
  return { ...extraction, visited: [...visit.seen] }
}
