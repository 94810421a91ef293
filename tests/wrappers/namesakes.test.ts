// Values that have a twin: of the same label, the same markup or the same column.
import { expect, test } from 'vitest'
import { generate, run, shown } from './helpers'

const page = (body) => `<title>Shop</title><nav><a href="/">Home</a></nav>${body}<footer>Contact us</footer>`
const fieldsOn = (wrapper, body) => shown(run(wrapper, page(body)).fields)
const rowsOn = (wrapper, body) => Object.values(run(wrapper, page(body)).groups)[0].rows.map((row) => shown(row).join())

test('a price is not taken from a box of other products, nor while it is struck out, and raised cents are cents', () => {
  const product = (name, buy, more = '') => `<main><h1>${name}</h1><div class="buy">${buy}</div></main>${more}`
  const price = (amount) => `<span class="price">${amount}</span>`
  const related = `<aside><h2>Related</h2><div><a href="/2">Toaster</a>${price('$19.99')}</div></aside>`
  const pages = [product('Kettle', price('$49.99')), product('Big Oven', price('$1,019.00'), related)]
  const wrapper = generate(pages.map(page), { price: '//main//span' }, { frames: { price: 'money' } })
  expect(fieldsOn(wrapper, product('Kettle', 'Sold out', related))).toEqual(['broken null'])
  expect(fieldsOn(wrapper, product('Kettle', `<del>${price('$49.99')}</del> ${price('$39.99')}`))).toEqual([
    'repaired $39.99',
  ])
  const styled = `<style>.was { text-decoration: line-through }</style><i class="was">${price('$49.99')}</i>`
  expect(fieldsOn(wrapper, product('Kettle', styled))).toEqual(['broken null'])
  expect(run(wrapper, page(product('Kettle', price('$49<sup>99</sup>')))).fields.price.meaning.value).toBe(49.99)
})

test('a cell that a span has shifted is not taken for its neighbour', () => {
  const parts = (second, third) =>
    `<table><tr><th>Name<th>Price<th>Shipping<tr><td>Bolt<td>$10.50<td>$3.00<tr><td>Nut${second}<td>$4.00<tr><td>Washer${third}<td>$5.00</table>`
  const wrapper = generate(
    page(parts('<td>$17.50', '<td>$24.50')),
    { name: '//tr[2]/td[1]', price: '//tr[2]/td[2]' },
    { groups: { part: '//tr[td]' } },
  )
  expect(rowsOn(wrapper, parts('<td rowspan=2>$17.50', ''))).toEqual([
    'ok Bolt,ok $10.50',
    'ok Nut,ok $17.50',
    'ok Washer,broken null',
  ])
})

test('a cell under a year is found by its row and its year', () => {
  const results = (...rows) =>
    `<table><tr><th>Item<th>2023<th>2022${rows.map((row) => `<tr><td>${row.split(' ').join('<td>')}`).join('')}</table>`
  const wrapper = generate(page(results('Revenue 500 400', 'Profit 50 40')), { profit: '//tr[3]/td[2]' })
  expect(fieldsOn(wrapper, results('Revenue 500 400', 'Costs 450 360', 'Profit 55 40'))).toEqual([
    expect.stringMatching(/ 55$/),
  ])
  expect(fieldsOn(wrapper, results('Revenue 500 400', 'Costs 450 360'))).toEqual(['broken null'])
})

test('a list is not replaced by the next one, and an item’s own text is no label', () => {
  const list = (heading, ...names) =>
    `<h2>${heading}</h2><ul>${names.map((name, at) => `<li><b>${name}</b> <span>$${at + 1}</span>`).join('')}</ul>`
  const [sale, sold] = [list('For sale', 'Apple', 'Pear', 'Plum'), list('Sold', 'Fig', 'Kiwi', 'Lime')]
  const wrapper = generate(
    page(sale + sold),
    { name: '//ul[1]/li[1]/b', price: '//ul[1]/li[1]/span' },
    { groups: { fruit: '//ul[1]/li' } },
  )
  expect(rowsOn(wrapper, sale + sold)).toEqual(['ok Apple,ok $1', 'ok Pear,ok $2', 'ok Plum,ok $3'])
  for (const body of [list('For sale') + sold, sold])
    expect(run(wrapper, page(body)).groups.fruit).toMatchObject({ status: 'broken', rows: [] })
})

test('a label that stands twice is told by its heading', () => {
  const party = (role, name, phone) =>
    `<section><h2>${role}</h2><dl><dt>Name<dd>${name}<dt>Phone<dd>${phone}</dl></section>`
  const [buyer, seller] = [party('Buyer', 'Ann Lee', '555-111-2222'), party('Seller', 'Bob Ray', '555-333-4444')]
  const wrapper = generate(page(buyer + seller), { phone: '//section[1]//dd[2]' })
  expect(fieldsOn(wrapper, seller + buyer)).toEqual([expect.stringMatching(/ 555-111-2222$/)])
  expect(fieldsOn(wrapper, seller)).toEqual(['broken null'])
})

test('labels that follow their amounts stay with them', () => {
  const counts = (...pairs) =>
    `<h1>Profile</h1><div>${pairs.map((pair) => pair.replace(/(\d+) (\w+)/, '<b>$1</b><span>$2</span>')).join('')}</div>`
  const wrapper = generate(page(counts('120 Posts', '340 Followers', '560 Following')), { followers: '//b[2]' })
  expect(fieldsOn(wrapper, counts('120 Posts', '560 Following', '345 Followers'))).toEqual([
    expect.stringMatching(/ 345$/),
  ])
  expect(fieldsOn(wrapper, counts('120 Posts', '560 Following'))).toEqual(['broken null'])
})
