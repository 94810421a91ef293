import { Configuration, HttpCrawler, log, LogLevel } from '@crawlee/http'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { extract, query } from '../src-library'
import { liveSite, workplace } from './runs/helpers'
import { STOCK, tableOf } from './stock'
import { CARS, stockTable } from './server'

test('it gives what the command gives, from a file or from memory, and a source that fails costs only itself', async () => {
  const { folder, call } = workplace({ 'a.html': tableOf(STOCK) })
  const sources = [join(folder, 'a.html'), join(folder, 'missing.html')]
  const result = await extract(sources, { ontology: 'car-ads' })
  expect(result).toEqual(
    JSON.parse((await call('extract', ...sources, '--ontology', 'car-ads', '--format', 'json')).stdout),
  )
  expect(result.sources.map(({ status }) => status)).toEqual(['ok', 'error'])
  const html = Buffer.from(tableOf(STOCK).replaceAll('$', '\xa3'), 'latin1')
  expect(
    (await extract({ html, charset: 'iso-8859-1' }, { ontology: 'car-ads', values: 'raw' })).records[0],
  ).toMatchObject({ source: 'page 1', Price: '£9,995' })
  expect((await query('SELECT min(Price) AS least FROM Car', sources[0], { ontology: 'car-ads' })).rows).toEqual([
    { least: 8995 },
  ])
})

test('wrong calls are refused in words', async () => {
  await expect(extract({ html: '' })).rejects.toThrow('give either an ontology')
  await expect(extract({ html: '' }, { ontology: 'car-ad' })).rejects.toThrow('Did you mean “car-ads”?')
  await expect(extract({ html: '' }, { ontology: 'car-ads', folow: false })).rejects.toThrow('there is no option folow')
  await expect(extract({ html: '' }, { ontology: 'car-ads', maxPages: 'many' })).rejects.toThrow(
    'maxPages has a wrong value',
  )
  await expect(extract('<table>', { ontology: 'car-ads' })).rejects.toThrow('Give HTML as { html }')
  await expect(extract([{ body: '' }], { ontology: 'car-ads' })).rejects.toThrow('source 1 is neither')
})

test('a project’s approvals serve pages in memory, each as it is now', async () => {
  const { folder, call } = workplace({ 'p/a.html': tableOf(STOCK) })
  await call('project', 'add', 'p', 'p/a.html', '--ontology', 'car-ads')
  const count = async (cars) => (await extract({ html: tableOf(cars) }, { project: join(folder, 'p') })).records.length
  expect([await count(STOCK), await count(STOCK.slice(2))]).toEqual([6, 4])
  writeFileSync(join(folder, 'p/sources/a.json'), '{')
  await expect(count(STOCK)).rejects.toThrow('sources/a.json is damaged')
})

test('the manual’s Crawlee handler extracts each page, and fetches nothing of its own', async () => {
  const site = await liveSite({ '/1': stockTable(CARS.slice(0, 3)), '/2': stockTable(CARS.slice(3)) })
  const [, handler] = /```js\n[^`]*new HttpCrawler\((\{[^]*?\n\})\)/.exec(readFileSync('docs/library.md', 'utf8'))
  log.setLevel(LogLevel.OFF)
  const crawler = new HttpCrawler(
    new Function('extract', `return ${handler}`)(extract),
    new Configuration({ persistStorage: false }),
  )
  await crawler.run([`${site.url}/1`, `${site.url}/2`])
  const { items } = await crawler.getData()
  expect(items.map(({ Year, source }) => `${Year} ${source.slice(-1)}`).sort()).toEqual([
    '2001 1',
    '2002 1',
    '2003 1',
    '2004 2',
    '2005 2',
    '2006 2',
  ])
  expect(site.requests.sort()).toEqual(['/1', '/2'])
})
