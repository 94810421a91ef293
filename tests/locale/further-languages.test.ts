// What the engine itself must do for languages beyond the main ones.
import { expect, test } from 'vitest'
import { valueKindOf } from '../../src-core/locale/value-kinds'
import { carAds, extract } from '../helpers'
import { data } from '../subject/helpers'
import { cards, homes, jobs, products } from './helpers'

const priced = (language, prices) =>
  `<html lang=${language}>${cards('Katalog', 'product', (price) => `<p class=price>${price}</p>`, prices)}`

const flats = (part) =>
  cards('Homes for sale', 'home', part, {
    '4 Elm Street, Dayton': 1,
    '18 Mill Road, Dayton': 3,
    '7 Park Avenue, Dayton': 2,
  })

test.each([
  ['id', 1_500_000_000],
  ['en', 1_500_000],
])('in %s, an M after rupiahs is that language’s', (language, price) => {
  const page = priced(language, { 'Model Alfa': 'Rp 1.5 M', 'Model Beta': 'Rp 2 M', 'Model Gama': 'Rp 3 M' })
  expect(extract(page, products).column('Price')[0]).toBe(price)
})

test('a short scale counts at the high end of a range in words', () => {
  const salaries = { 'Java Developer': 4, 'Data Analyst': 5, 'Staf Gudang': 3 }
  const part = (low) => `<p class=salary>Rp ${low} jt hingga ${low + 2} jt per bulan</p>`
  const page = `<html lang=id>${cards('Lowongan', 'job', part, salaries)}`
  expect(extract(page, jobs).lines('SalaryLow', 'SalaryHigh')[0]).toBe('4000000 | 6000000')
})

test('a count that its markup names is read beside a word that is not known', () => {
  const page = flats((beds) => `<p class=price>$2${beds}0,000</p><p class=bedrooms>${beds} ystafell</p>`)
  expect(extract(page, homes).column('Bedrooms')).toEqual([1, 3, 2])
})

test('a further language’s short words do not count on a page of no known language', () => {
  const page = flats((beds) => `<p>$2${beds}0,000</p><p>${beds} beds</p><p>${beds + 4} km</p>`)
  expect(extract(page, homes).column('Bathrooms')).toEqual([null, null, null])
})

test('a bare number in Arabic digits is a value', () => {
  const page = '<html lang=ar><h1>كيا سيراتو 2017</h1><dl><dt>الممشى<dd>٨٥٠٠٠<dt>السعر<dd>45,000 ريال</dl>'
  expect(extract(page, carAds, { expect: 'one' }).column('Mileage')).toEqual([85_000])
})

test('a page in “no” has the words of Bokmål', () => {
  const page = `<html lang=no>${flats((beds) => `<p>${beds} 500 000 kr</p><p>${beds} soverom</p>`)}`
  expect(extract(page, homes).column('Bedrooms')).toEqual([1, 3, 2])
})

test('a further language’s months make a date, but not their short names', () => {
  expect(['3 Agustus 2026', '2 jam yang lalu', '3 spa'].map(valueKindOf)).toEqual(['date', 'date', 'measure'])
})

test('a key may open with the thing’s own kind, and one number throughout the data is a setting', () => {
  const items = ['Passat', 'Golf', 'Jetta', 'Tiguan', 'Polo', 'Touareg'].map((model, at) => ({
    name: `Stock ${at + 11}`,
    url: `/cars/${at + 11}`,
    price: 9000 + 100 * at,
    Vehicle: { make: 'Volkswagen', model },
    distance: { odometer: 750 },
  }))
  const page = `<h1>Used cars</h1>${data({ results: items }).replace('ld+json', 'json')}`
  expect(extract(page, carAds).lines('Model', 'Mileage')[0]).toBe('Passat |')
})
