import { describe, expect, test } from 'vitest'
import { extract, phonePlans } from '../helpers'

const CARS = [
  { year: 2004, make: 'Ford', model: 'Focus', miles: '61,000', price: '$3,995' },
  { year: 2007, make: 'Honda', model: 'Civic', miles: '48,500', price: '$6,450' },
  { year: 2010, make: 'Kia', model: 'Rio', miles: '9,200', price: '$4,100' },
].map((car) => ({ ...car, name: `${car.year} ${car.make} ${car.model}` }))
const EXPECTED = [
  '2004 | Ford | Focus | 61000 | 3995',
  '2007 | Honda | Civic | 48500 | 6450',
  '2010 | Kia | Rio | 9200 | 4100',
]
const MENU = `<aside><ul>${['Audi', 'BMW', 'Ford', 'Honda', 'Kia', 'Saab'].map((make) => `<li><a href=#>${make}</a> <span>(12)</span>`).join('')}</ul><a href=#>Under $5,000</a></aside>`

const each = (write, between = '') => CARS.map(write).join(between)
const card = ({ name, miles, price }) => `<div class=card><h3>${name}</h3><p>${miles} miles</p><b>${price}</b></div>`
const cars = (html) => extract(`${MENU}<main>${html}</main>`).lines('Year', 'Make', 'Model', 'Mileage', 'Price')

test.each([
  ['cards', each(card)],
  [
    'cards in rows, with an advert and a review between',
    `<div>${card(CARS[0])}<div class=ad>Loans from $99</div>${card(CARS[1])}</div><div><div><h3>2022 Audi A4 review</h3><a href=#>Read</a></div>${card(CARS[2])}</div>`,
  ],
  [
    'spans with optional parts',
    each(
      (car, y) =>
        `<li>${y === 1 ? '<span>Reduced</span>' : ''}<span>${car.price}</span><span>${car.make} ${car.model}</span><span>${car.year}</span><span>${car.miles}</span> <span>km</span></li>`,
    ),
  ],
  [
    'old and monthly prices',
    each(
      (car) =>
        `<div><h3>${car.name}</h3><div><s>$9,999</s></div><div class=was-price>$8,888</div><div class=price>${car.price}</div><div><span>$199</span><span>/mo</span></div>${car.miles} mi</div>`,
    ),
  ],
  [
    'definition lists',
    each(
      (car) =>
        `<dl><dt>Make<dd>${car.make}<dt>Model<dd>${car.model}<dt>Year<dd>${car.year}<dt>Miles<dd>${car.miles}<dt>Road tax<dd>$200<dt>Price<dd>${car.price}</dl>`,
    ),
  ],
  [
    'labels under their values',
    each(
      (car) =>
        `<div><h3>${car.name}</h3><div><b>${car.miles}</b><p>Miles</p></div><div><b>${car.price}</b><p>Price</p></div></div>`,
    ),
  ],
  [
    'runs of headings and paragraphs',
    each((car) => `<h3>${car.name}</h3><p>Lovely car with ${car.miles} miles.<p>${car.price}`),
  ],
  [
    'lines between rules',
    each(
      (car) =>
        `<b>Make:</b> ${car.make}<br><b>Model:</b> ${car.model}<br><b>Year:</b> ${car.year}<br><b>Milage:</b> ${car.miles}<br><b>Price:</b> ${car.price}<br>`,
      '<hr>',
    ),
  ],
  [
    'rows of divs under a row of labels',
    `<div><div>Car</div><div>Miles</div><div>Price</div></div>${each((car) => `<div><div>${car.name}</div><div>${car.miles}</div><div>${car.price}</div></div>`)}`,
  ],
  [
    'links as cards, with the currency apart and the name in parts',
    each(
      (car) =>
        `<a href=#><div><div>USD</div><div>${car.price.slice(1)}</div></div><div><span>${car.make}</span><span>•</span><span>${car.model}</span></div><p>${car.year} / ${car.miles} KM / GCC</p></a>`,
    ),
  ],
  [
    'a distance to the seller',
    each(
      (car) =>
        `<div><h3>${car.name}</h3><div class=distance>&lt; 15 km</div><p>Automatic | ${car.miles} km</p><b>${car.price}</b></div>`,
    ),
  ],
  [
    'cards written by hand, each in its own way',
    `${card(CARS[0])}<div><p><b>2007 Honda Civic</b></p><ul><li>48,500 miles<li>6450$</ul></div><div><h3>Kia Rio</h3><span>Year: 2010</span> <span>Miles: 9,200</span><p>Price: 4,100</div>`,
  ],
  [
    'models under headings of makes',
    each(
      (car) =>
        `<section><h2>${car.make}</h2><div><h3>${car.model}</h3><p>First registered in ${car.year}, with ${car.miles} miles.<p>${car.price}</div></section>`,
    ),
  ],
  [
    'weekly payments',
    each((car) => `<div><h3>${car.name}</h3><p>${car.price}</p><p>or $49 per week</p><p>${car.miles} km</p></div>`),
  ],
  [
    'an instalment before the price',
    each(
      (car) =>
        `<div><h3>${car.name}</h3><p>${car.miles} km</p><div><span>EMI $1,270/mo</span><b>${car.price}</b></div></div>`,
    ),
  ],
  ['classifieds', each((car) => `<p>${car.name}, red, ${car.miles} miles. Asking ${car.price}.`)],
  [
    'classifieds in one paragraph',
    `<p>${each((car) => `${car.name}, red, ${car.miles} miles. Asking ${car.price}.`, ' ')}`,
  ],
  [
    'preformatted columns',
    `<pre>YEAR  CAR          MILES   PRICE\n------------------------------\n${each((car) => `${car.year}  ${`${car.make} ${car.model}`.padEnd(12)}${car.miles.padStart(6)}  ${car.price}`, '\n')}</pre>`,
  ],
  [
    'promoted cards that repeat two of the rest',
    `<section><div>${each(card).replace(card(CARS[2]), '')}</div></section>${each(card)}`,
  ],
])('%s', (_, html) => {
  expect(cars(html)).toEqual(EXPECTED)
})

test('a page about one record, without the similar ones', () => {
  const page = `<h1>2017 Toyota Hilux Raider</h1><div>R 429 900</div><ul><li><span>Mileage</span><span>148 000 km</span><li><span>Service interval</span><span>10 000 km</span></ul><section><h2>Similar cars</h2>${each(card)}</section>`
  expect(cars(page)).toEqual(['2017 | Toyota | Hilux Raider | 148000 | 429900'])
  expect(extract(page).warnings).toEqual([])
})

test('cards that give no make, under a heading that does', () => {
  const page = `<h1>Used Subaru stock</h1>${['2018 Outback', '2019 Impreza'].map((name) => card({ ...CARS[0], name })).join('')}`
  expect(extract(page).lines('Year', 'Make', 'Model')).toEqual(['2018 | Subaru | Outback', '2019 | Subaru | Impreza'])
})

test('a card that a pager hides is counted, and read on request', () => {
  const page = card(CARS[0]) + card(CARS[1]) + card(CARS[2]).replace('<div', '<div style="display:none"')
  expect(extract(page).warnings).toEqual([expect.stringContaining('hides 1 row')])
  expect(extract(page, undefined, { includeHidden: true }).records).toHaveLength(3)
})

test('so is the folded part of a card', () => {
  const page = each((car) => `<details><summary>${car.name}, ${car.price}</summary><p>${car.miles} miles</p></details>`)
  expect(extract(page).warnings).toEqual([expect.stringContaining('hides 3 rows')])
  expect(extract(page, undefined, { includeHidden: true }).column('Mileage')).toEqual([61000, 48500, 9200])
})

test('pricing columns', () => {
  const plan = (name, fee, minutes) =>
    `<div><h3>${name}</h3><p><span>£</span><span>${fee}</span><span>/month</span></p><ul><li>${minutes} minutes<li>5GB data<li>12 month contract</ul></div>`
  expect(
    extract(plan('Lite', 8, 500) + plan('Max', 15, 'Unlimited'), phonePlans).lines(
      'MonthlyFee',
      'AnyTimeMin',
      'ContractLength',
      'Feature',
    ),
  ).toEqual(['8 | 500 | 12 | 5GB data', '15 | Unlimited | 12 | 5GB data'])
})

test('JSON-LD and microdata add what the cards do not show', () => {
  const short = (car, more = '') => `<div itemscope><h3 itemprop=name>${car.name}</h3><b>${car.price}</b>${more}</div>`
  const items = CARS.map(({ name, miles }) => ({
    '@type': 'Car',
    name,
    mileageFromOdometer: { value: miles.replace(',', ''), unitCode: 'SMI' },
  }))
  expect(
    cars(
      `${each((car) => short(car))}<script type="application/ld+json">${JSON.stringify({ '@graph': items })}</script>`,
    ),
  ).toEqual(EXPECTED)
  expect(cars(each((car) => short(car, `<meta itemprop=mileageFromOdometer content="${car.miles} km">`)))).toEqual(
    EXPECTED,
  )
})

test('two prices in one advert are reported', () => {
  expect(
    extract(each((car) => `<p>${car.name}, ${car.miles} miles, $700 stereo, ${car.price}`)).warnings.join(),
  ).toContain('Price: there is more than one value')
})

describe('no records', () => {
  test.each([
    ['a menu of makes', '<h1>Used Honda Civic for sale</h1><p>No results'],
    [
      'news',
      each((car) => `<article><h2>We drove a ${car.name} to the coast</h2><p>It cost us ${car.price}.</p></article>`),
    ],
    [
      'testimonials',
      each((car) => `<blockquote>Love my ${car.name}. They gave me ${car.price} for the old one.</blockquote>`),
    ],
    [
      'what a search shows instead of results',
      `<p>No cars match your search.<h2>Our latest arrivals</h2>${each(card)}`,
    ],
    ['a rental fleet', each((car) => `<div><h2>${car.name}</h2><p>$55 <span>/day</span><p>200 miles included</div>`)],
    [
      'a search for one car that found nothing',
      '<h1>2018 Toyota Tacoma for sale</h1><span>Max $15,000</span><p>No vehicles match your search.',
    ],
    ['an encyclopedia', '<h1>Compact car</h1><p>The 1960 Ford Falcon was launched at $1,912.'],
    ['popular searches', `<ul>${each((car) => `<li><a href=#>Used ${car.make} ${car.model}</a>`)}</ul>`],
  ])('%s', (_, html) => {
    expect(cars(html)).toEqual([])
  })
})
