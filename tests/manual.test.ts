import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parseMappingFile } from '../src-core/mapping/mapping-file'
import { runExamples } from '../src-core/ontology/examples'
import { carAds, extract, ontologyOf, table } from './helpers'

const firstBlock = (page, fence) => readFileSync(`docs/${page}`, 'utf8').split(`\n${fence}\n`)[1].split('\n```')[0]

test('the manual’s ontology passes its examples and maps a table', () => {
  const boats = ontologyOf(firstBlock('ontologies.md', '```'))
  expect(runExamples(boats).map(({ passed }) => passed)).toEqual([true, true, true])
  const page = table(
    '#Vessel | LOA | Mooring | Asking | Sails',
    'Tern | 27 ft | £900 | £12,500 | jib, genoa',
    'Gull | 9 m | £1,100 | £31,000 | ',
  )
  expect(extract(page, boats).lines('Name', 'Length', 'LengthUnit', 'Price', 'Sail')).toEqual([
    'Tern | 27 | ft | 12500 | jib, genoa',
    'Gull | 9 | m | 31000 |',
  ])
})

test('the manual’s mapping file works', () => {
  const mapping = parseMappingFile(firstBlock('mappings.md', '```json'), carAds)
  const page = table('#Yr | Car | Miles | Price | Cash', '04 | Ford Focus | 61,000 | $4,500 | $3,995')
  expect(extract(page, carAds, { mapping }).lines('Year', 'Make', 'Mileage', 'Price')).toEqual([
    '2004 | Ford |  | 3995',
  ])
})

test('every link in the manual leads to a file', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]
  const targets = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
  )
  expect(targets.length).toBeGreaterThan(10)
  expect(targets.filter((target) => !existsSync(target))).toEqual([])
})
