// Pages of a site that deals in an ontology's things, but that have none.
import { expect, test } from 'vitest'
import { extract } from '../helpers'
import { data, homes, jobs } from '../subject/helpers'

const careers = (heading, main) =>
  `<!-- saved from url=(0031)https://jobs.example.org/search -->
  <title>Jobs at Northwind</title><nav><a href=/>Home</a> <a href=/jobs>All jobs</a></nav>
  <main class=job-search><h1 class=job-heading>${heading}</h1>${main}</main>`

test.each([
  ['its words', '<p>There are currently no open positions matching your search.</p>', 'There are currently no open'],
  ['its markup', '<div class=NoResultsMessage><p>Ingenting denne gang</p></div>', 'Ingenting denne gang'],
])('a search that found nothing, by %s, gives no record and says so', (_, notice, quoted) => {
  const { records, warnings } = extract(careers('Search results for “welder”', notice), jobs)
  expect([records, warnings]).toEqual([[], [expect.stringContaining(`No Job records: the page says “${quoted}`)]])
})

test('a search box that keeps such a notice ready costs a job’s page nothing', () => {
  const page = careers(
    'Senior Welding Engineer',
    `<div class=dropdown><p>No results found</p></div><dl><dt>Location<dd>Leeds<dt>Salary<dd>£52,000 a year</dl>
    <h2>Responsibilities</h2><p>Lead the workshop.</p><h2>Requirements</h2><p>Five years of practice.</p>`,
  ).replace('/search', '/jobs/4')
  expect(extract(page, jobs).lines('Title', 'Location')).toEqual(['Senior Welding Engineer | Leeds'])
})

test('an agent’s own page, with its office’s address, is no home', () => {
  const offices = ['Leeds', 'York'].map((town) => ({
    '@type': 'RealEstateAgent',
    name: `Hale & Co ${town}`,
    url: `https://hale.example/#${town}`,
    telephone: '0113 496 0000',
    address: { streetAddress: `12 Market Street, ${town}` },
  }))
  const page = `<title>About us | Hale & Co Real Estate</title>${data(offices)}<main class=property-page><h1>About us</h1>
    <p>We have sold homes since 1985.</p><address>12 Market Street, Leeds LS1 6DT</address></main>`
  expect(extract(page, homes).records).toEqual([])
})
