// Cases in which a plausible reading gives a wrong value. Each must give the right one, or a warning.
import { describe, expect, test } from 'vitest'
import { range } from '../../src-core/common/collections'
import { parseMappingFile } from '../../src-core/mapping/mapping-file'
import { carAds, extract, ontologyOf, phonePlans, table, tableLines } from '../helpers'
import { card, each, pageOf } from '../lists/helpers'
import { jobs, shop } from '../subject/helpers'

const lastOf = (header, cell, options) =>
  extract(table(`#Car | Year | ${header}`, `Ford Focus | 2004 | ${cell}`), carAds, options)
const warned = (result, text) => expect(result.warnings.join('\n')).toContain(text)

test('a blank make is not filled with one that the model does not belong to', () => {
  const page = table(
    '#Make | Model | Price',
    'Ford | Focus | $1,000',
    ' | Civic | $2,000',
    'Toyota | Camry | $3,000',
    ' | Soul | $4,000',
  )
  expect(extract(page).column('Make')).toEqual(['Ford', null, 'Toyota', null])
})

test('one blank year is missing, and two are filled only with a warning', () => {
  const years = (...cells) =>
    extract(table('#Year | Car | Price', ...cells.map((year) => `${year} | Kia Rio | $1,000`)))
  expect(years(2015, '', 2018).column('Year')).toEqual([2015, null, 2018])
  expect(years(2018, '', 2019, '', 2012).column('Year')).toEqual([2018, null, 2019, null, 2012])
  warned(years(2015, '', 2018, ''), 'taken to repeat the value above')
})

test.each([
  ['Miles (000s)', '950 miles', 'Mileage', '950 | mi'],
  ['Miles', '45,100 (km)', 'Mileage', '45100 | km'],
  ['Miles', '70 (thousand)', 'Mileage', '70000 | mi'],
  ['Price (AUD)', '¥900,000', 'Price', '900000 | ¥'],
  ['Price', '₹6.2 L', 'Price', '620000 | INR'],
])('%s: %s keeps its own unit and scale', (header, cell, name, expected) => {
  expect(lastOf(header, cell).lines(name, `${name}Unit`)).toEqual([expected])
})

test('a raw value names the scale that its header gave it', () => {
  expect(lastOf('Miles (000s)', '45', { values: 'raw' }).lines('Mileage', 'MileageUnit')).toEqual(['45 | ×1000 mi'])
})

test.each([
  ['Miles', '61,000', '60-70k', 'could not be read'],
  ['Price', '$4,000', '₹7-8 Lakh', 'more than one value'],
  ['Price', '$4,000', '$7,000-8,000', 'more than one value'],
  ['Price', '$4,000', '<del>$8,000</del>', 'struck out'],
  ['Reg', '2018 (68)', '51', 'written unlike the rest'],
])('%s: beside %s, %s is reported', (header, usual, cell, warning) => {
  warned(
    extract(
      table(
        `#Car | Asking | ${header}`.replace('Asking | Price', 'Colour | Price'),
        `Ford Focus | $900 | ${usual}`,
        `Kia Rio | $900 | ${cell}`,
      ),
    ),
    warning,
  )
})

test.each([
  ['–5', -5],
  ['1½', 1.5],
  ['10<sup>3</sup>', null],
  ['12345678901234567890', null],
])('the number %s is %s', (cell, value) => {
  const flats = ontologyOf(
    'Flat [-> object]; Flat [0:1] has Name [1:*]; Flat [0:1] has Floor [1:*]; Floor matches like number;',
  )
  expect(extract(table('#Name | Floor', 'A | 2', `B | ${cell}`), flats).column('Floor')).toEqual([2, value])
})

test('a column that is filled in only two of 200 rows is not missed', () => {
  const rows = Array.from(
    { length: 200 },
    (_, y) => `Kia Rio | $${9000 + y} | ${y === 101 || y === 103 ? '$1,111' : ''}`,
  )
  expect(
    extract(table('#Car | Price | Sale price', ...rows))
      .column('Price')
      .slice(100, 102),
  ).toEqual([9100, 1111])
})

test('a last record that starts with a span is no footer', () => {
  const page = table(
    '#Year | Make | Model | Miles | Price',
    '2004 | Ford | Focus | 9,000 | $1,000',
    '2007 | Honda | Civic | 8,000 | $2,000',
    '<td colspan=2>2016 Kia</td> | Soul | 52,310 | $8,100',
  )
  expect(extract(page).lines('Year', 'Make', 'Model')[2]).toBe('2016 | Kia | Soul')
})

test('a name that is, or starts with, "Total" is no total', () => {
  const rows = ['Shell | 5 | 6', 'Total | 7 | 8', 'Total Gym | 9 | 1']
  expect(tableLines(table('#Name | A | B', ...rows), { normalize: true })).toEqual([['Name | A | B', ...rows]])
})

test('two long tables that differ in one cell are not copies', () => {
  const stock = (odd) =>
    table('#Car | Price', ...Array.from({ length: 100 }, (_, y) => `Kia Rio | $${y === 51 ? odd : 1000 + y}`))
  expect(extract(stock(500) + stock(600)).records).toHaveLength(200)
  expect(extract(stock(500) + stock(500)).records).toHaveLength(100)
})

test('a value from a heading, and a scale under the table, are pointed out', () => {
  const plans = table('#Plan | Minutes | Monthly', 'Basic | 300 | $30', 'Plus | 600 | $40')
  warned(
    extract(`<h1>Cheaper than Verizon</h1>${plans}`, phonePlans),
    'taken for all records from “Cheaper than Verizon”',
  )
  warned(
    extract(`${table('#Car | Mileage', 'Kia Rio | 45')}<p>Mileage in thousands`),
    'the page says “Mileage in thousands”',
  )
})

test('a web designer’s phone number is not the seller’s', () => {
  expect(
    extract(`${table('#Car | Price', 'Kia Rio | $4,100')}<p>Site by WebCo, call 555-010-3344`).column('PhoneNr'),
  ).toEqual([null])
})

test('allowances keep their headers and their decimal commas, and a choice of terms is reported', () => {
  const result = extract(
    table(
      '#Carrier | Monthly | Data | Texts | Contract',
      'O2 | £10 | 1,5 GB | Unlimited | 1 or 2 years',
      'EE | £12 | Unlimited | 500 | 12 months',
    ),
    phonePlans,
  )
  expect(result.column('Feature')).toEqual([
    ['Data: 1,5 GB', 'Texts: Unlimited'],
    ['Data: Unlimited', 'Texts: 500'],
  ])
  warned(result, '“1 or 2 years”')
})

test('what a car lacks is no feature', () => {
  expect(lastOf('Options', 'CD, No sunroof').column('Feature')).toEqual([['CD']])
})

test('a small ontology finds its two columns among many', () => {
  const flats = ontologyOf(
    'Flat [-> object]; Flat [0:1] has Address [1:*]; Flat [0:1] has Rent [1:*]; Rent matches like money;',
  )
  const page = table(
    '#Address | Agent | Beds | Baths | Garden | Heating | Tenure | Band | Rent',
    '1 High Street | Acme Lettings | 2 | 1 | Shared | Gas boiler | Long let | C | £900',
  )
  expect(extract(page, flats).lines('Address', 'Rent')).toEqual(['1 High Street | 900'])
})

test('a mapping that fits a table of other things is followed, with a warning', () => {
  const mapping = parseMappingFile('{"mappings":{"Price":"project[Price] T"}}', carAds)
  warned(extract(table('#Name | Price', 'Widget | $500'), carAds, { mapping }), 'does not look like a listing')
})

test('a selector with many descendant steps is matched without trying every path', () => {
  const page = `<style>.x ${'div '.repeat(12)}span{display:none}</style><p class=x></p>${'<div>'.repeat(60)}${table('#A | B', 'a | <span>1</span>')}`
  expect(tableLines(page)).toEqual([['A | B', 'a | 1']])
})

describe('columns that the ontology has no word for', () => {
  test('a value alone beats one inside another name', () => {
    const rows = ['Buick | Enclave | $22,995 | Kessler Chevrolet', 'Pontiac | Vibe | $7,450 | Kessler Honda']
    expect(extract(table('#Div | Model | Price | Held at', ...rows)).column('Make')).toEqual(['Buick', 'Pontiac'])
  })

  test('a long name is read up to the values after it', () => {
    const rows = ['Vauxhall | VECTRA 1.9 CDTI SRI 5DR | £4,150', 'Ford | MONDEO 2.0 TDCI 130 LX EST | £3,975']
    expect(extract(table('#Make | Derivative | Price', ...rows)).column('Model')).toEqual([
      'VECTRA 1.9 CDTI SRI',
      'MONDEO 2.0 TDCI 130 LX EST',
    ])
  })
})

test('a named column that cannot be read is reported', () => {
  const { warnings } = extract(
    table('#Car | Odometer | Price', 'Ford Focus | 88,301 Q | $900', 'Kia Rio | 41,118 Z | $800'),
  )
  expect(warnings).toEqual([
    'Mileage is left empty: the values under “Odometer” could not be read: “88,301 Q”, “41,118 Z”',
  ])
})

test('records side by side under two headings are all read', () => {
  const page = table(
    '#<th colspan=2>Cars | <th colspan=2>Light vans',
    '#Vehicle | Price | Vehicle | Price',
    '2007 VW Golf | R54 900 | 2006 Opel Combo | R62 995',
    '2004 Toyota Tazz | R46 900 | 2005 Ford Bantam | R39 900',
  )
  expect(extract(page).column('Price')).toEqual([54900, 62995, 46900, 39900])
})

test('one line of a long comparison does not make it a table of something else', () => {
  const specs = ['Seller | Dealer | Private', 'Engine | 3.0L | 2.8L', 'Doors | 4 | 2', 'Colour | Red | Blue']
  const page = table(
    '# | 2017 Isuzu D-MAX | 2021 Ford Ranger',
    'Price | $33,990 | $26,500',
    'Kilometres | 121,480 km | 46,002 km',
    ...specs,
    'Service interval | 10,000 km | 15,000 km',
  )
  expect(extract(page).column('Mileage')).toEqual([121480, 46002])
})

test('a sale price takes the place of a regular one that is struck out', () => {
  const label = (text) => `<span class=visually-hidden>${text}</span>`
  const price = (regular, sale) =>
    `${label('Regular price')} ${sale ? `<s>${regular}</s> ${label('Sale price')} ${sale}` : regular}`
  const lamp = ({ name, price: regular }, y) =>
    `<div class=product><h3><a href=/products/${y}>${name}</a></h3><div class=price>${price(regular, { 1: '$99.00', 4: '$9.00' }[y])}</div></div>`
  const result = extract(pageOf(each(lamp)), shop)
  expect(result.column('Price')).toEqual([89, 99, 24.99, 39, 9, 64])
  expect(result.warnings).toEqual([])
})

test('one price with both marks does not make decimals of the thousands in its column', () => {
  const page = table('#Product | Price', 'Tower case | $439.000', 'Monitor | $1,509.000', 'Mouse | $100.000')
  expect(extract(`<html lang=en-US>${page}`, shop).column('Price')).toEqual([439, 1509, 100])
  const { column, warnings } = extract(`<html lang=es>${page}`, shop)
  expect(column('Price')).toEqual([439_000, 1_509_000, 100_000])
  expect(warnings.join()).toContain('can be read in two ways')
})

test('rows that take turns in how they write dates and amounts are a record each', () => {
  const rows = range(6).map((at) =>
    at % 2 ? `${at + 1} March 2026 | 1${at},50 €` : `2026-03-0${at + 1} | EUR 1${at}.50`,
  )
  expect(tableLines(table('#Day | Fee', ...rows), { normalize: true })).toEqual([['Day | Fee', ...rows]])
})

test('a given mapping that reads nothing says so', () => {
  const mapping = parseMappingFile('{"ontology":"car-ads","mappings":{"Mileage":"ε[Mileage ← Below] t ⋈ T"}}', carAds)
  warned(lastOf('Price', '$4,500', { mapping }), 'Mileage is left empty: its mapping gives no value on this page.')
})

test('a price without tax yields to the one that has no label', () => {
  const card = ({ name }, at) =>
    `<div><h3><a href=/p/${at}>${name}</a></h3><div><b>${100 + at} Kč</b></div><div><span>bez DPH</span> <span>${80 + at} Kč</span></div></div>`
  expect(
    extract(pageOf(each(card)), shop, { locale: 'cs' })
      .column('Price')
      .slice(0, 2),
  ).toEqual([100, 101])
})

test.each([
  ['<p class=deadline>12.05.2024</p>', '| 2024-05-12'],
  ['<p class=date>~ 09/30</p>', '|'],
])('the closing date %s is not when a job was posted', (date, values) => {
  const card = (title, at) => `<div class=job><h3><a href=/jobs/${at}>${title}</a></h3>${date}<p>Full-time</p></div>`
  const page = `<h1>Jobs</h1><div>${each(card, ['Data Analyst', 'Sales Manager', 'Lab Technician', 'Web Developer'])}</div>`
  expect(extract(page, jobs, { locale: 'de' }).lines('Posted', 'Closes')[0]).toBe(values)
})

test('a “Sold out” that every card holds says nothing, but one that some do does', () => {
  const availability = (isBadged) =>
    extract(pageOf(each((lamp, y) => card(lamp, isBadged(y) ? '<span class=badge>Sold out</span>' : ''))), shop).column(
      'Availability',
    )
  expect(availability(() => true)).toEqual(Array(6).fill(null))
  expect(availability((y) => y > 1)[2]).toBe('Out of stock')
})

test('a picture’s address with a blank for its width is none', () => {
  const pictures = ({ id }) =>
    `<img data-src="/img/${id}_%7Bwidth%7Dx.jpg"><noscript><img src="/img/${id}.jpg"></noscript>`
  expect(extract(pageOf(each((lamp) => card(lamp, pictures(lamp)))), shop).column('Image')[0]).toBe('/img/4101.jpg')
})
