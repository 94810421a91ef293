import { describe, expect, test } from 'vitest'
import { extract, table } from '../helpers'

const CARS = [
  [2018, 'Dodge', 'Charger', '64 500', '21,400'],
  [2020, 'Toyota', 'Land Cruiser', '127 000', '48,900'],
  [2016, 'Porsche', 'Macan', '88 250', '33,750'],
  [2021, 'Kia', 'Zephyrine', '12 900', '19,995'],
]
const each = (write, cars = CARS) => cars.map((car, at) => write(...car, at)).join('\n')
const card = (year, make, model, _, price) =>
  `<li class=ad><a href=#>${year} ${make} ${model}</a> <b>$${price}</b></li>`
const MAKES = CARS.map(([, make]) => make)
const MILEAGES = [64500, 127000, 88250, 12900]

describe('what a card sets beside its values', () => {
  const withMileage = (write) =>
    extract(each((year, make, model, km) => `<div><h3>${year} ${make} ${model}</h3><p>${write(km)} km</p></div>`))

  test.each([
    ['a custom element', '<mat-icon>speed</mat-icon>'],
    ['a font’s class', '<i class="material-icons">av_timer</i>'],
    ['a label with no space after it', '<span>Mileage</span>'],
  ])('%s does not cut the number after it', (_, before) => {
    expect(withMileage((km) => before + km).column('Mileage')).toEqual(MILEAGES)
  })

  test('the zeros of a number that cannot be read are no number', () => {
    expect(
      extract(table('#Make | Price | Mileage', 'Ford | $900 | id127 000 km', 'Kia | $800 | 9 000 km')).column(
        'Mileage',
      ),
    ).toEqual([null, 9000])
  })

  test('a button shows a phone number, but its other numbers are no values', () => {
    const write = (year, make, model, km, _, at) =>
      `<div><h3>${year} ${make} ${model}</h3><p>${km} km</p><button>Call 01632 96001${at}</button><button>Hold for $250</button></div>`
    expect(extract(each(write)).lines('Price', 'PhoneNr')).toEqual([0, 1, 2, 3].map((at) => `| 01632 96001${at}`))
  })
})

describe('a remark beside a value is not its label', () => {
  const withRemark = (remarked) =>
    extract(
      each((year, make, model, km, price, at) => {
        const parts = {
          year: `<ul><li>${year}<li>Petrol</ul>`,
          km: `<p>${km} km</p>`,
          price: `<p>Price: $${price}</p>`,
        }
        return `<div><h3>${make} ${model}</h3>${Object.values({ ...parts, ...(at === 1 && remarked(parts)) }).join('')}</div>`
      }),
    ).lines('Year', 'Mileage', 'Price')[1]

  test.each([
    ['before a value that has one', ({ price }) => ({ price: `<div><span>Price drop</span>${price}</div>` })],
    ['with a value of its own', ({ year }) => ({ year: `<p>Warranty to 2026</p>${year}` })],
    ['that is a link', ({ price }) => ({ price: `${price}<a href=#>Get ePrice</a><p>Get $500 more for yours</p>` })],
    ['after a value that it does not name', ({ km }) => ({ km: km.replace('</p>', ' · Dealer</p>') })],
  ])('%s', (_, remarked) => {
    expect(withRemark(remarked)).toBe('2020 | 127000 | 48900')
  })
})

test('a badge is no label of the value after it', () => {
  const write = (year, make, model, _, price, at) =>
    `<div><div><span class=badge>${at === 1 ? 'Sold' : 'Hot'}</span><span class=when>${year}</span></div><h3>${make} ${model}</h3>$${price}</div>`
  expect(extract(each(write)).column('Year')).toEqual(CARS.map(([year]) => year))
})

describe('a name in parts', () => {
  test('is joined, and the part after it is not taken in its place', () => {
    const names = [
      ['Nissan', 'Patrol', 'LE Platinum'],
      ['Lexus', 'ES 350', 'Prestige'],
      ['Toyota', 'Land Cruiser', 'GXR V6'],
      ['Dodge', 'Charger', 'R/T'],
      ['Porsche', 'Macan', 'S'],
      ['Land Rover', 'Range Rover', 'HSE'],
      ['Jetour', 'X70', 'Plus'],
      ['Kia', 'Zephyrine', 'Plus'],
      ['Mitsubishi', 'Pajero', 'GLS 3.8'],
      ['Infiniti', 'QX50', 'Luxe'],
    ]
    const write = (...parts) =>
      `<div><p>$${parts[3] + 11},500</p><p>${parts
        .slice(0, 3)
        .map((part) => `<span>${part}</span>`)
        .join('<i>•</i>')}</p><p>${parts[3] + 1}4,000 km</p></div>`
    expect(extract(each(write, names)).column('Model')).toEqual(names.map(([, model]) => model))
  })

  test('is not made of a word that only happens to come next', () => {
    const write = (year, make, _, km) => `<div><h3>${year} ${make}</h3><p>Looe</p><p>${km} km</p></div>`
    expect(extract(each(write)).column('Model')).toEqual([null, null, null, null])
  })
})

describe('where a record ends', () => {
  test('a heading with a price still has the paragraphs under it', () => {
    const write = (year, make, model, km, price, at) =>
      `<h3>${year} ${make} ${model} – $${price}</h3><p>Has done ${km} km.</p><p>Ring 01632 96001${at}</p>`
    expect(extract(each(write)).lines('Mileage', 'PhoneNr')).toEqual(
      MILEAGES.map((km, at) => `${km} | 01632 96001${at}`),
    )
  })

  test('a banner over side-by-side pairs keeps all its cells', () => {
    const write = (year, make, model, km, price) =>
      table(
        `<td colspan=3>${make} ${model} ${year} | $${price}`,
        `Odo: | ${km} km | Fuel: | Petrol`,
        'Colour: | Red | Doors: | 4',
      )
    expect(extract(each(write)).column('Price')).toEqual([21400, 48900, 33750, 19995])
  })

  test('an advert between rules may name its car late', () => {
    const write = (year, make, model, km, price, at) =>
      `<font>${at === 1 ? 'MUST SELL! We are going abroad soon. ' : ''}${year} ${make} ${model}, ${km} km, $${price}.</font><hr>`
    expect(extract(each(write)).column('Make')).toEqual(MAKES)
  })

  test('an advert may open with words and a colon', () => {
    const write = (year, make, model, km, price, at) =>
      `<p>${at === 1 ? '<b>FOR SALE:</b> ' : ''}${year} ${make} ${model}, ${km} km, $${price}.</p>`
    expect(extract(each(write)).column('Make')).toEqual(MAKES)
  })
})

describe('other things in the records’ place', () => {
  const listing = `<h2>Cars</h2><ul class=ads>${each(card)}</ul>`

  test('links to searches', () => {
    const links = '<h2>Quick links</h2><ul class=tags><li>2015 Honda Fit<li>2016 Mazda Demio</ul>'
    const plain = each((year, make, model, _, price) => `<li>${year} ${make} ${model}, $${price}`)
    expect(extract(`<h2>Cars</h2><ul class=ads>${plain}</ul>${links}`).column('Make')).toEqual(MAKES)
  })

  test('adverts of another section', () => {
    const hay = '<h2>Feed</h2><ul class=ads><li class=ad><a href=#>Round Bales</a> <b>$110 Ph 01632 960010</b></ul>'
    expect(extract(hay + listing).column('Make')).toEqual(MAKES)
  })

  test('an aside in the same template, but not cards that go on after a heading', () => {
    const more = card(2015, 'Honda', 'Fit', '', '7,200')
    expect(extract(`${listing}<h2>Recently viewed</h2><ul class=ads>${more}</ul>`).column('Make')).toEqual(MAKES)
    expect(extract(listing.replace('</ul>', `<h2>Recommended for you</h2>${more}</ul>`)).column('Make')).toEqual([
      ...MAKES,
      'Honda',
    ])
  })

  test('what the staff drive', () => {
    const lives = [
      'With us since 1998. Drives a 2022 Honda Passport.',
      'Joined in 2015. Bought a 1994 Honda Civic for $900.',
      'His 2003 Honda Element just passed 300,000 miles.',
    ]
    const people = lives.map((life, at) => `<div><h3>Adviser</h3><p>${life}</p><p>01632 96001${at}</p></div>`)
    expect(extract(people.join('')).records).toEqual([])
  })

  test('headlines', () => {
    const titles = [
      'Our 2022 Kia EV6 after 20,000 miles',
      'Why the 1994 Mazda RX-7 matters',
      '2024 Ford Ranger: $32,000',
    ]
    expect(
      extract(titles.map((title) => `<article><h2>${title}</h2><p>By the editor</p></article>`).join('')).records,
    ).toEqual([])
  })

  test('the most read articles', () => {
    const links =
      '<li>2024 Dacia Duster: a bargain at £18,745<li>2025 Renault 5 first drive<li>2023 Kia EV6: 10,000 miles on'
    expect(extract(`<h3>Most read</h3><ul>${links}</ul>`).records).toEqual([])
  })
})

describe('a page of one record', () => {
  test('a value that stands alone beats one in the description', () => {
    const page = `<h1>2014 Mitsubishi Outlander</h1><div>112,300 km</div><div>$15,800</div>
      <p>Selling as we are off overseas. It still does about 35 km on its battery, and had tyres last month ($980).</p>`
    expect(extract(page).lines('Mileage', 'Price')).toEqual(['112300 | 15800'])
  })

  test('its values may all need their labels', () => {
    const pairs = ['Make:</b><i>Mazda', 'Model:</b><i>MX-5', 'Year:</b><i>2015', 'Kilometres:</b><i>61800']
    const page = `<h1>Much loved, long rego</h1><p>$23,500</p><p>Sponsored: you can borrow $10,000 for a year.</p><ul>${pairs.map((pair) => `<li><b>${pair}</i>`).join('')}</ul>`
    expect(extract(page).lines('Model', 'Mileage', 'Price')).toEqual(['MX-5 | 61800 | 23500'])
  })

  test('its title names it, not a mention in its table', () => {
    const specs = table(
      'Price | $52,800',
      'Year | 2016',
      'Mileage | 94,000 km',
      'Description | Cheaper than a Toyota C-HR.',
    )
    expect(extract(`<div>Honda Vezel 1.5A X</div>${specs}`).column('Make')).toEqual(['Honda'])
  })

  test('a table of its prices is no listing', () => {
    const specs = table('<th>Odometer | 36,918 miles | <th>Exterior | Grey', '<th>Engine | 3.5L V6 | <th>Stock | P2087')
    const prices = table('Market value | $37,200', 'Blue Hill discount | -$2,205', 'Your price | $34,995')
    const page = `<title>Used cars</title><h1><span>Certified 2021 Toyota</span> <span>Tacoma</span></h1>${prices}<h2>Basics</h2>${specs}`
    expect(extract(page).lines('Model', 'Mileage', 'Price')).toEqual(['Tacoma | 36918 | 34995'])
  })
})

test('“unit” and “item” head a reference, unless they lead on to what it is', () => {
  const rows = ['Ford Focus | 2019 | 9,500', 'Kia Rio | 2020 | 8,250']
  expect(extract(table('#Model | Unit Description Year | Item Price', ...rows)).lines('Year', 'Price')).toEqual([
    '2019 | 9500',
    '2020 | 8250',
  ])
})

test('what a dealer paid is not the price, and a workshop’s jobs are no adverts', () => {
  const rows = ['2019 Ford Focus | $7,100 | $9,500', '2020 Kia Rio | $6,300 | $8,250']
  expect(extract(table('#Vehicle | Our Cost | List Price', ...rows)).column('Price')).toEqual([9500, 8250])
  const jobs = rows.map((row) => row.replace(/\$\S+/, 'Sam'))
  expect(extract(table('#Vehicle | Technician | Estimate', ...jobs)).records).toEqual([])
})
