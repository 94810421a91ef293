// The last six problems of the tables paper's Table 1, each under its name there.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { extract, ontologyOf, table } from '../helpers'
import { scratch } from '../scratch'
import { readSite } from './helpers'

function withOcr(page) {
  const pictures = Object.fromEntries(
    ['price.png', 'mileage.png'].map((name) => [name, readFileSync(`tests/fixtures/${name}`)]),
  )
  return JSON.parse(
    scratch({ 'a.html': page, ...pictures }).run('extract a.html --ontology car-ads --ocr --format json').stdout,
  )
}

test('Image (Text) Attributes', () => {
  const { sources } = withOcr(
    table('#Car | Price | <img src=mileage.png>', 'Ford Focus | $3,995 | 900', 'Kia Rio | $4,100 | 700'),
  )
  expect(sources[0].mappings.Mileage).toBe('π[Mileage] T')
})

test('Image (Text) Values', () => {
  const { records, sources } = withOcr(
    table('#Car | Price', 'Ford Focus | <img src=price.png>', 'Kia Rio | <img src=gone.png>'),
  )
  expect(records.map(({ Price }) => Price)).toEqual([3995, null])
  expect(sources[0].warnings).toEqual([
    expect.stringContaining('read by OCR'),
    '1 picture could not be loaded or read.',
  ])
})

test('Image (Icon) Attributes', () => {
  const card = (name, miles, stock) =>
    `<div><h3>${name}</h3><b>$3,995</b><p><i class="icon-tag"></i>${stock}</p><p><img src="/i/odometer.svg">${miles}</p></div>`
  expect(extract(card('Ford Focus', '61000', '48213') + card('Kia Rio', '900', '71990')).column('Mileage')).toEqual([
    61000, 900,
  ])
  const header = table(
    '#Car | Price | <img src=s.gif title="Sunroof">',
    'Ford Focus | $3,995 | Yes',
    'Kia Rio | $4,100 | No',
  )
  expect(extract(header).column('Feature')).toEqual([['Sunroof'], []])
})

test.each([
  ['<img src="/i/tick.png">', '<img src="/i/cross.png">'],
  ['<i class="fa fa-check"></i>', '<i class="fa fa-times"></i>'],
  ['<svg aria-label="Yes"></svg>', '<svg aria-label="No"></svg>'],
])('Image (Icon) Values: %s', (yes, no) => {
  expect(
    extract(table('#Car | Price | CD', `Ford Focus | $3,995 | ${yes}`, `Kia Rio | $4,100 | ${no}`)).column('Feature'),
  ).toEqual([['CD'], []])
})

test('Image (Picture) Attributes', () => {
  const page = table(
    '# | <img src=a.jpg alt="2004 Ford Focus"> | <img src=b.jpg alt="2010 Kia Rio">',
    'Price | $3,995 | $4,100',
    'Mileage | 61,000 | 9,000',
  )
  expect(extract(page).lines('Year', 'Make', 'Price')).toEqual(['2004 | Ford | 3995', '2010 | Kia | 4100'])
})

test('Image (Picture) Values', async () => {
  const ontology = ontologyOf(
    'Boat [-> object]; Boat [0:1] has Name [1:*]; Boat [0:1] has Price [1:*]; Boat [0:1] has Photo [1:*]; Price matches like money; Photo matches like url;',
  )
  const result = await readSite(
    {
      '/': table(
        '#Photo | Name | Price',
        '<img src=tern.jpg alt=Boat> | Tern | £9,000',
        '<img src=/i/gull.jpg> | Gull | £7,000',
      ),
    },
    { ontology },
  )
  expect(result.column('Photo')).toEqual([`${result.url}/tern.jpg`, `${result.url}/i/gull.jpg`])
})
