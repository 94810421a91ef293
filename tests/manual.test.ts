import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parseMappingFile } from '../src-core/mapping/mapping-file'
import { CLAUSE_WORDS } from '../src-core/ontology/parse-clauses'
import { runExamples } from '../src-core/ontology/examples'
import { carAds, extract, ontologyOf, table } from './helpers'
import { scratch } from './scratch'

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

test('the tutorial’s commands give what it shows', () => {
  const blocks = (fence) =>
    readFileSync('docs/tutorial.md', 'utf8')
      .split(`\n${fence}\n`)
      .slice(1)
      .map((block) => `${block.split('\n```')[0]}\n`)
  const [examples, result] = blocks('```csv')
  const samples = Object.fromEntries(
    readdirSync('samples/wines').map((name) => [name, readFileSync(`samples/wines/${name}`, 'utf8')]),
  )
  expect(samples['wines.csv']).toBe(examples)
  const { run, read } = scratch(samples)
  const outputs = blocks('```sh')[0]
    .trim()
    .split('\n')
    .map((line) => run(line.replace('tablewright ', '')))
  expect(outputs.map(({ status }) => status)).toEqual([0, 0, 0, 0])
  expect(outputs[2].stdout).toMatch(/1 +1 +Region +value +Veneto/)
  expect(read('wine/region.txt')).toContain('\nVeneto\n')
  expect(outputs[3].stdout.replaceAll('\r', '')).toBe(result)
})

test('the language reference has every clause and every standard frame', () => {
  const reference = readFileSync('docs/ontologies.md', 'utf8')
  const frames = [...readFileSync('ontologies/frames/standard.onto', 'utf8').matchAll(/^frame (\w+)/gm)].map(
    ([, name]) => name,
  )
  expect([...CLAUSE_WORDS, ...frames].filter((word) => !reference.includes(`\`${word}`))).toEqual([])
})
