import { expect, test } from 'vitest'
import { changed, COLUMNS, STOCK, tableOf } from '../stock'
import { reviewing } from './helpers'

const approved = async (page) => (await reviewing(page)).approve(...COLUMNS)
const renamed = (names) => COLUMNS.map((name) => names[name] ?? name)
const states = (page) => COLUMNS.map((name) => page.mapping(name).state).filter((state) => state !== 'approved')
const NEW_STOCK = STOCK.map((car) => ({ ...car, Year: car.Year - 9, Mileage: car.Mileage + 7, Price: car.Price + 7 }))

test('a renamed column is followed by its values, whatever it is now called', async () => {
  const now = await (
    await approved(tableOf(STOCK))
  ).again(tableOf(STOCK, COLUMNS, renamed({ Price: 'Yours', Mileage: 'Done' })))
  expect(states(now)).toEqual([])
  expect(now.lines('Mileage', 'Price')[0]).toBe('41230 | 9995')
  expect(now.warnings).toContain('Price follows its column “Price”, which is now “Yours”.')
})

test('with all values new, it is followed only where the ontology is sure of the new header', async () => {
  const page = await approved(tableOf(STOCK))
  const sure = await page.again(tableOf(NEW_STOCK, COLUMNS, renamed({ Price: 'Asking price' })))
  expect([states(sure), sure.column('Price')[0]]).toEqual([[], 10002])
  const other = await page.again(tableOf(NEW_STOCK, COLUMNS, renamed({ Price: 'Deposit' })))
  expect([states(other), other.column('Price')[0]]).toEqual([['misfit'], null])
})

test('a mapping with a unit does not follow its column to another unit', async () => {
  const page = await approved(tableOf(STOCK, COLUMNS, renamed({ Mileage: 'Miles' })))
  const now = await page.again(tableOf(NEW_STOCK, COLUMNS, renamed({ Mileage: 'Km' })))
  expect(now.column('MileageUnit')[0]).toBe(null)
  expect(now.mapping('Mileage').drift.proposed.values[0]).toBe('41237 km')
})

test.each([
  ['values', STOCK],
  ['shapes', NEW_STOCK],
])('columns with no header that change places are followed by their %s', async (_, cars) => {
  const page = await approved(tableOf(STOCK, COLUMNS, null))
  const now = await page.again(tableOf(cars, ['Year', 'Make', 'Model', 'Price', 'Mileage'], null))
  expect(states(now)).toEqual([])
  expect(now.lines('Mileage', 'Price')[0]).toBe(`${cars[0].Mileage} | ${cars[0].Price}`)
})

test('a column that is inserted into a table with no header moves no value', async () => {
  const page = await approved(tableOf(STOCK, COLUMNS, null))
  const cars = STOCK.map((car, at) => ({ ...car, Lot: 9100 + at }))
  const now = await page.again(tableOf(cars, ['Lot', ...COLUMNS], null))
  expect(now.lines(...COLUMNS)[0]).toBe('2019 | Ford | Focus | 41230 | 9995')
})

test('when most records lose a value, the rest stay out of the export until that is approved', async () => {
  const gone = Object.fromEntries(STOCK.slice(2).map(({ Model }) => [Model, { Make: '' }]))
  const now = await (
    await approved(tableOf(STOCK))
  ).again(tableOf(changed(STOCK, gone)).replace(/\$1\d,\d+|\$8,995/g, 'Call'))
  expect(now.column('Price')).toEqual(STOCK.map(() => null))
  expect((await now.approve('Price')).column('Price')[0]).toBe(9995)
})

const bare = (html) => html.replaceAll('$', '')
const withPrices = (priceOf) => STOCK.map((car) => ({ ...car, Price: priceOf(car.Price) }))
const SALE = STOCK.map((car) => ({ ...car, Sale: `$${car.Price - 500}` }))

test.each([
  [
    'its header names another currency',
    bare(tableOf(STOCK, COLUMNS, renamed({ Price: 'Price (USD)' }))),
    bare(tableOf(STOCK, COLUMNS, renamed({ Price: 'Price (EUR)' }))),
    'which names another unit',
  ],
  [
    'its header now denies it',
    tableOf(STOCK),
    tableOf(STOCK, COLUMNS, renamed({ Price: 'Was' })),
    'which the ontology says is no Price',
  ],
  [
    'a better column appears',
    tableOf(STOCK),
    tableOf(SALE, [...COLUMNS, 'Sale'], [...COLUMNS, 'Sale price']),
    'now finds “9495 $” where it gives “9995 $”',
  ],
  [
    'the same records have quite other amounts',
    tableOf(STOCK, COLUMNS, null),
    tableOf(
      withPrices((price) => Math.round(price / 50)),
      COLUMNS,
      null,
    ),
    'now around 229, and were between 8,995 and 17,995',
  ],
  [
    'the same records have a new header and none of their values',
    tableOf(STOCK),
    tableOf(
      withPrices((price) => price - 3000),
      COLUMNS,
      renamed({ Price: 'Cost to you' }),
    ),
    'there is no column “Price”',
  ],
])('a price is withheld when %s', async (_, then, now, why) => {
  const page = await (await approved(then)).again(now)
  expect(page.column('Price')).toEqual(STOCK.map(() => null))
  expect(page.warnings.join()).toContain(why)
  expect(states(page)).toEqual(['misfit'])
})

test('prices that all move a little stay approved', async () => {
  const page = await (await approved(tableOf(STOCK))).again(tableOf(withPrices((price) => price - 900)))
  expect([states(page), page.column('Price')[0]]).toEqual([[], 9095])
})
