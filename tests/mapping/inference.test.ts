import { describe, expect, test } from 'vitest'
import { extract, phonePlans, table } from '../helpers'

const withCars = (header, ...cells) =>
  extract(table(`#Car | ${header}`, ...cells.map((cell, y) => `${['Ford Focus', 'Kia Rio', 'Saab 9-3'][y]} | ${cell}`)))

describe('price against mileage', () => {
  test('by their headers, whichever is larger', () => {
    expect(withCars('Ask | Odo', '61000 | 3995', '45000 | 4100').lines('Price', 'Mileage')).toEqual([
      '61000 | 3995',
      '45000 | 4100',
    ])
  })

  test('without a header, by their look, and the guess is reported', () => {
    const result = extract(
      table('2004 Ford Focus | 61,432 | 3,995', '2010 Kia Rio | 18,614 | 14,500', '2003 Saab 9-3 | 120,877 | 2,250'),
    )
    expect(result.lines('Mileage', 'Price')).toEqual(['61432 | 3995', '18614 | 14500', '120877 | 2250'])
    expect(result.warnings).toHaveLength(2)
  })

  test('one column of round numbers that could be either is left out', () => {
    const result = extract(table('2004 | Ford Focus | 61,000', '2010 | Kia Rio | 18,000', '2003 | Saab 9-3 | 45,000'))
    expect(result.lines('Make', 'Mileage', 'Price')[0]).toBe('Ford |  |')
    expect(result.warnings).toEqual([expect.stringMatching(/fits (Mileage and Price|Price and Mileage) equally/)])
  })

  test('"132k" is a mileage, unless its header says otherwise', () => {
    expect(extract(table('2009 Kia Rio | 132k | $3200', '2013 Saab 9-3 | 98k | $5400')).column('Mileage')).toEqual([
      132000, 98000,
    ])
    expect(withCars('Price', '12k', '9k').lines('Price', 'Mileage')).toEqual(['12000 |', '9000 |'])
  })

  test('"Our price" beats MSRP, which counts only when alone', () => {
    expect(withCars('MSRP | Our price', '$9,000 | $8,000', '$7,000 | Call').column('Price')).toEqual([8000, null])
    expect(withCars('MSRP', '$9,000', '$7,000').column('Price')).toEqual([9000, 7000])
  })

  test('payments, deposits, stock numbers, economy and distance to the seller are neither', () => {
    const result = withCars(
      'Per month | Deposit | Stock # | Mileage (kmpl) | Year | Colour',
      '£199 | £1,000 | 48213 | 18 | 2004 | Red',
      '£249 | £1,500 | 71990 | 21 | 2010 | Blue',
    )
    expect(result.lines('Make', 'Price', 'Mileage')).toEqual(['Ford |  |', 'Kia |  |'])
    expect(withCars('Mileage | Distance', '52,118 | 4 mi', '18,760 | 11 mi').column('Mileage')).toEqual([52118, 18760])
  })
})

describe('units', () => {
  test.each([
    ['Miles (000s)', '94', 'Mileage', '94000 | mi'],
    ['Miles (000s)', '94k', 'Mileage', '94000 | mi'],
    ['KM (x1000)', '94.5', 'Mileage', '94500 | km'],
    ['Miles', '94,000 km', 'Mileage', '94000 | km'],
    ['Miles/km', '94,000', 'Mileage', '94000 |'],
    ['Price (Rs. Lakh)', '4.35', 'Price', '435000 | Rs'],
    ['Ours (PKR lacs)', '21.5', 'Price', '2150000 | PKR'],
    ['Price (CAD)', '$9,500', 'Price', '9500 | CAD'],
    ['Price (US$)', '9,500', 'Price', '9500 | USD'],
    ['Price', '12.500 €', 'Price', '12500 | EUR'],
  ])('%s: %s', (header, cell, name, expected) => {
    expect(withCars(header, cell, cell).lines(name, `${name}Unit`)[0]).toBe(expected)
  })
})

describe('what cannot be read is a gap with a warning', () => {
  test.each(['45,xxx', '1,250 hrs', '10-15', '$4,000', '99,999,999'])('a mileage of %s', (cell) => {
    const result = withCars('Miles', '61,000', '9,000', cell)
    expect(result.column('Mileage')).toEqual([61000, 9000, null])
    expect(result.warnings).toEqual([`Mileage: 1 value could not be read and is left out: “${cell}”`])
  })

  test('a row that is no car', () => {
    const result = extract(table('#Car | Price', 'Ford Focus | $3,995', 'Kia Rio | $4,100', ' | $8,095'))
    expect(result.records).toHaveLength(2)
    expect(result.warnings).toEqual([expect.stringContaining('1 row with no Car')])
  })
})

describe('merged columns', () => {
  test.each([
    ['2016 Peugeot 2008 Allure', '2016 | Peugeot | 2008 Allure'],
    ['Mercedes Benz C220 CDI, 2011', '2011 | Mercedes-Benz | C220 CDI'],
    ['Used 2019 VW Golf GTI - low miles', '2019 | Volkswagen | Golf GTI'],
    ['98 Olds Aurora', '1998 | Oldsmobile | Aurora'],
    ['2016 Range Rover Evoque', '2016 | Land Rover | Range Rover Evoque'],
    ['2012 MINI Cooper S', '2012 | Mini | Cooper S'],
    ['Honda Accord 2008 model', '2008 | Honda | Accord'],
    ['2016 BMW', '2016 | BMW |'],
    ['2005 Lovely Mustang', '2005 |  | Mustang'],
    ['2009 Toyta Corolla', '2009 | Toyta | Corolla'],
    ['2015 Mazda 3 Sport', '2015 | Mazda | 3 Sport'],
  ])('%s', (cell, expected) => {
    const result = extract(
      table('#Vehicle | Price', '2004 Ford Focus | $3,995', '2010 Kia Rio | $4,100', `${cell} | $5,000`),
    )
    expect(result.lines('Year', 'Make', 'Model')[2]).toBe(expected)
  })

  test('a make that no lexicon has is placed by position, and reported', () => {
    const page = table('#Car | Price', 'Ford Focus | $1,000', 'Kia Rio | $2,000', 'Aptera Launch | $3,000')
    expect(extract(page).lines('Make', 'Model')[2]).toBe('Aptera | Launch')
    expect(extract(page).warnings[0]).toBe('Make: 1 value not known to the ontology, taken by position: “Aptera”')
  })

  test('a model that is also a make stays whole in its own column', () => {
    const result = extract(
      table('#Make | Model | Price', 'Dodge | Ram 1500 | $9,000', 'Land Rover | Range Rover Sport | $30,000'),
    )
    expect(result.lines('Make', 'Model')).toEqual(['Dodge | Ram 1500', 'Land Rover | Range Rover Sport'])
  })

  test('two numbers in a cell, under a header that names both', () => {
    expect(withCars('Price / Miles', '$14,200 / 118,000', '$3,100').lines('Price', 'Mileage')).toEqual([
      '14200 | 118000',
      '3100 |',
    ])
  })

  test('models that no lexicon has, under an odd header, are known by their place', () => {
    const result = extract(table('#Marque | Type | Price', 'Gilbern | Genie | £14,500', 'Riley | Kestrel | £32,000'))
    expect(result.column('Model')).toEqual(['Genie', 'Kestrel'])
  })

  test('"Model" over years is the year', () => {
    expect(withCars('Model | Price', '2015 | Rs 5,50,000', '2018 | Rs 7,00,000').lines('Year', 'Model')).toEqual([
      '2015 | Focus',
      '2018 | Rio',
    ])
  })

  test('a number under "Doors" keeps its header', () => {
    expect(withCars('Doors | Price', '4 | $1,000', '2 | $2,000').column('Feature')).toEqual([
      ['Doors: 4'],
      ['Doors: 2'],
    ])
  })
})

describe('factoring', () => {
  test('one missing year in an unsorted list is missing, not factored', () => {
    const page = table(
      '#Year | Car | Price',
      '2004 | Ford Focus | $1,000',
      '2001 | Kia Rio | $1,000',
      ' | Saab 9-3 | $1,000',
      '2007 | Audi A4 | $1,000',
    )
    expect(extract(page).column('Year')).toEqual([2004, 2001, null, 2007])
  })

  test('a missing model is not the one above', () => {
    const page = table('#Make | Model | Price', 'Ford | Focus | $1,000', 'Kia | | $2,000', 'Saab | | $3,000')
    expect(extract(page).column('Model')).toEqual(['Focus', null, null])
  })

  test('sections of two levels, one of them not a value', () => {
    const wide = (text) => `<th colspan=2>${text}</th>`
    const page = table(
      '#Model | Price',
      wide(2004),
      wide('Ford'),
      'Focus | $1,000',
      wide('SEAT (1 in stock)'),
      'Ibiza | $2,000',
      wide(2001),
      wide('Other'),
      'Launch | $3,000',
    )
    expect(extract(page).lines('Year', 'Make', 'Model')).toEqual([
      '2004 | Ford | Focus',
      '2004 | SEAT | Ibiza',
      '2001 |  | Launch',
    ])
  })

  test('models as sections, under a make in the page’s heading', () => {
    const wide = (text) => `<th colspan=3>${text}</th>`
    const page = `<h1>Used Porsche stock</h1>${table(wide('Boxster'), '#Year | Spec | £', '2006 | Turbo | 11,995', wide(911), '#Year | Spec | £', '2002 | Carrera | 24,750')}`
    expect(extract(page).lines('Make', 'Model', 'Price')).toEqual([
      'Porsche | Boxster | 11995',
      'Porsche | 911 | 24750',
    ])
  })

  test.each(['2023 Fleet Auction', 'Stock list, updated March 2019', 'Cars under $5,000', 'Northside Honda'])(
    'the heading "%s" gives no value',
    (heading) => {
      const result = extract(`<h2>${heading}</h2>${table('#Model | Miles', 'Focus | 61,000', 'Civic | 9,000')}`)
      expect(result.lines('Year', 'Make', 'Model', 'Price')).toEqual(['|  | Focus |', '|  | Civic |'])
    },
  )

  test.each([
    ['<p>Fax: (555) 010-4478', null],
    ['<table><tr><td>Fax<td>555-010-4478</table>', null],
    ['<p>555-010-4478 (fax) / 555-010-4477', '555-010-4477'],
    ['<p>Parts 555-010-1000 Sales 555-010-4477', '555-010-4477'],
    ['Tel: 555-010-4477', '555-010-4477'],
    ['<nav>555-010-4477</nav>', null],
  ])('the phone number in %s is %s', (footer, number) => {
    expect(extract(table('#Car | Price', 'Kia Rio | $4,100') + footer).records[0].PhoneNr).toBe(number)
  })
})

describe('phone plans', () => {
  const ALL = [
    'Carrier',
    'MonthlyFee',
    'AnyTimeMin',
    'OffPeakMin',
    'ContractLength',
    'ContractLengthUnit',
    'ActivationFee',
    'CancellationFee',
    'Feature',
  ]

  test('a listing like the paper’s Figure 12', () => {
    const page = table(
      '#Compare | Carrier | Promo | Plans (click for detail) | Minutes | Monthly | Add Plan',
      '<input type=checkbox> | Nextel | Promo | National Value 300 | 300 | $35.99 | Add',
      '<input type=checkbox> | AT&T | | mLife Local $29.99 | 250 | $29.99 | Add',
    )
    expect(
      extract(page, phonePlans).lines('Carrier', 'MonthlyFee', 'AnyTimeMin', 'OffPeakMin', 'ActivationFee'),
    ).toEqual(['Nextel | 35.99 | 300 |  |', 'AT&T | 29.99 | 250 |  |'])
  })

  test('plans in columns, with three fees and two kinds of minutes', () => {
    const page = `<h1>Verizon Wireless plans</h1>${table('# | Basic | Plus', 'Monthly access fee | $29.99 | $59.99', 'Activation fee | $36 | Waived', 'Early cancellation fee | $175 | $200', 'Included minutes | 250 | Unlimited', 'Additional minutes | $.45/minute | $.25/minute', 'Nights & Weekend Minutes | 1,000 | Unlimited', 'Contract length | 12 Months | 2 years', 'Voice mail | Included | Included', 'Caller ID | No | Included')}`
    expect(extract(page, phonePlans).lines(...ALL)).toEqual([
      'Verizon | 29.99 | 250 | 1000 | 12 | month | 36 | 175 | Voice Mail',
      'Verizon | 59.99 | Unlimited | Unlimited | 2 | year | 0 | 200 | Voice Mail, Caller ID',
    ])
  })

  test('today’s plans, with fees given once below', () => {
    const page = `${table('#Network | Deal | Upfront | Cost', 'Three | 30GB data, unlimited minutes, 12 months | £0 | £10 a month', 'giffgaff | 5GB data, 500 minutes, no contract | £5 | £6/month')}<p>All plans have a £15 connection fee.`
    expect(extract(page, phonePlans).lines(...ALL)).toEqual([
      'Three | 10 | Unlimited |  | 12 | month | 15 |  | 30GB data',
      'giffgaff | 6 | 500 |  | 0 |  | 15 |  | 5GB data',
    ])
  })

  test('cars are no plans', () => {
    expect(extract(table('#Car | Price | Term', 'Kia Rio | $4,100 | 36 months'), phonePlans).status).toBe('none')
  })
})
