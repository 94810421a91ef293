import fc from 'fast-check'
import { expect, test } from 'vitest'
import { extractRecords } from '../../src-core/extraction'
import { reportOf } from '../../src-core/report'
import { parseMappingFile } from '../../src-core/mapping/mapping-file'
import { carAds, extract, table } from '../helpers'

const NAMES = [
  ['Ford', 'Focus SE'],
  ['Land Rover', 'Defender 110'],
  ['Peugeot', '2008'],
  ['Saab', '9-3'],
  ['Kia', 'Zephyrine'],
  ['Chrysler', '300'],
]
const car = fc.record({
  name: fc.constantFrom(...NAMES),
  year: fc.integer({ min: 1990, max: 2024 }),
  miles: fc.integer({ min: 0, max: 250_000 }),
  price: fc.integer({ min: 500, max: 90_000 }),
})
const listing = fc.tuple(
  fc.array(car, { minLength: 2, maxLength: 8 }),
  fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
)

const HEADER = ['Year', 'Vehicle', 'Miles', 'Price']
const cellsOf = ({ name, year, miles, price }) => [
  year,
  name.join(' '),
  miles.toLocaleString('en-US'),
  `$${price.toLocaleString('en-US')}`,
]
const line = (cells) => cells.join(' | ')

const LAYOUTS = {
  plain: (header, rows) => table(`#${line(header)}`, ...rows.map(line)),
  'without th': (header, rows) => table(line(header), ...rows.map(line)),
  transposed: (header, rows) => table(...header.map((label, x) => line([label, ...rows.map((cells) => cells[x])]))),
  folded: (header, rows) =>
    table(
      `#${line([...header, ...header])}`,
      ...rows.flatMap((cells, y) => (y % 2 ? [] : line([...cells, ...(rows[y + 1] ?? [])]))),
    ),
  'a table a record': (header, rows) =>
    rows.map((cells) => table(...header.map((label, x) => `${label}: | ${cells[x]}`))).join('<hr>'),
  'header apart': (header, rows) => table(`#${line(header)}`) + table(...rows.map(line)),
  'in a frame': (header, rows) =>
    table(`<a href=a>Home</a> | <td>${LAYOUTS.plain(header, rows).replaceAll('|', '')}</td>`),
}

test.each(Object.keys(LAYOUTS))(
  'any cars, in any order of columns, come out the same from the layout "%s"',
  (layout) => {
    const comesOut = ([cars, order]) => {
      const reorder = (cells) => order.map((x) => cells[x])
      const result = extract(LAYOUTS[layout](reorder(HEADER), cars.map(cellsOf).map(reorder)))
      expect(result.lines('Year', 'Make', 'Model', 'Mileage', 'Price')).toEqual(
        cars.map(({ name, year, miles, price }) => line([year, ...name, miles, price])),
      )
    }
    fc.assert(fc.property(listing, comesOut), { seed: 2, numRuns: 40 })
  },
)

test('a saved mapping gives the records that it was saved from, and the report shows those exported', () => {
  const agrees = ([cars]) => {
    const page = `${LAYOUTS.plain(HEADER, cars.map(cellsOf))}<p>Call 555-010-4477`
    const inferred = extract(page)
    const mapping = parseMappingFile(JSON.stringify({ mappings: inferred.mappings }), carAds)
    expect(extract(page, carAds, { mapping }).records).toEqual(inferred.records)
    const { schema, listings } = reportOf(extractRecords({ content: page }, carAds))
    const shown = listings[0].records.map(({ values }) =>
      line(values.map((list) => list.map(({ value }) => value).join(', '))).trim(),
    )
    expect(shown).toEqual(inferred.lines(...schema.attributes.map(({ name }) => name)))
  }
  fc.assert(fc.property(listing, agrees), { seed: 2, numRuns: 20 })
})
