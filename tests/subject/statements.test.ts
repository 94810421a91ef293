// Where a value begins and ends on a page about one thing, and whose it is.
import { expect, test } from 'vitest'
import { extract } from '../helpers'
import { learned } from '../learn/helpers'
import { scratch } from '../scratch'
import { data, homes, jobs, productPage, shop } from './helpers'

const one = (page, ontology) => extract(page, ontology, { expect: 'one' })
const about = (name, body) => `<title>${name} | Guide</title><main><h1>${name}</h1>${body}</main>`

const { ontology: players } = learned('Player', [
  'Name,Position,Licence',
  'Ida Marsh,Guard,AB-1021',
  'Tom Vale,Center,CD-4410',
  'Rui Sal,Forward,EF-7305',
])

test.each([
  ['the next label', '<strong>Position</strong>: Keeper • <strong>Catches</strong>: Left'],
  ['a square', '<strong>Position:</strong> Keeper ▪ <strong>Shoots:</strong> Right'],
  ['a bracket', '<b>Position:</b> Keeper [<small>retired</small>]'],
  ['a mark of direction', '<b>Position:</b> \u202aKeeper\u202c'],
])('a labelled value ends before %s', (_, line) => {
  expect(one(about('Jon Howe', `<p>${line}</p>`), players).column('Position')).toEqual(['Keeper'])
})

const { ontology: recipes, text } = learned('Recipe', [
  'Dish,Prep time,Cook time,Stars,# of servings,Genres',
  'Leek soup,10 min,25 min,4.5,4,Soup; Starter',
  'Plum tart,30 min,45 min,4,8,Dessert; Baking',
  'Bean stew,15 min,90 min,3.5,6,Main; Winter',
])

test('two times are told apart, and one with hours is read whole', () => {
  const page = about('Lasagne', '<ul><li><b>Prep:</b> 20 mins<li><b>Cook:</b> 1 hr and 40 mins</ul>')
  expect(one(page, recipes).lines('PrepTime', 'CookTime')).toEqual(['20 | 100'])
})

test('one statement is the value of one attribute', () => {
  const { ontology } = learned('Album', [
    'Title,Artist,Studio',
    'Low Tide,Mara Quill,Grey Harbour',
    'Glass,Otto Rein,North Lamp',
    'Embers,Lena Voss,Blue Kiln',
  ])
  const page = about('Kids Only', '<h2><a href=/artist/1 class="artist studio">Leah Dunn</a></h2>')
  const [{ Artist, Studio }] = one(page, ontology).records
  expect([Artist, Studio].filter(Boolean)).toEqual(['Leah Dunn'])
})

test('a rating is the first number of “4 out of 5”, and a count is neither', () => {
  expect(text).toContain('NumberOfServings matches')
  const page = about('Lasagne', '<p class=rating>4 out of 5 stars</p><p>Serves 6</p>')
  expect(one(page, recipes).lines('Stars', 'NumberOfServings')).toEqual(['4 | 6'])
})

test('the type in a page’s meta tags is none of its genres', () => {
  const head = `<meta property=og:title content=Lasagne><meta property=og:type content=food.dish>${data({ '@type': 'Recipe', name: 'Lasagne', genre: 'Main' })}`
  expect(one(head + about('Lasagne', ''), recipes).column('Genres')).toEqual([['Main']])
})

test('a heading that links to the home page names the site', () => {
  const page = `<title>Carrot salad | Cooking With Friends</title><h1><a href=/ rel=home>Cooking With Friends</a></h1><h2>Carrot salad</h2><p>Serves 4`
  expect(one(page, recipes).column('Dish')).toEqual(['Carrot salad'])
})

test('a page that may be about one thing says how to have it read so', () => {
  const page = about('Hearth copper kettle', '<p class=product>A kettle for the hob.')
  expect(extract(page, shop).warnings[0]).toMatch(/The page may be about one Product, but .*\(--expect one\)/)
})

test('pages in one folder that name different sites are not read side by side', () => {
  const page = (name, site) => productPage({ name, head: `<link rel=canonical href="https://${site}/p/1">` })
  const beside = (site) =>
    scratch({ 'a.html': page('Copper kettle', 'a.example'), 'b.html': page('Steel teapot', site) })
      .run('explain a.html b.html --ontology shop-products')
      .stdout.includes('beside 1 other page')
  expect(['www.a.example', 'b.example'].map(beside)).toEqual([true, false])
})

test('a home’s address is not its agent’s, beside which stands a telephone number', () => {
  const page = about(
    '4 bed house for sale',
    `<div class=summary><h3>Orchard Lane, Otley, LS21 3AB</h3><p>£425,000</p><p>4 bedrooms</p></div>
    <div><b>Hale & Co</b><p>172 Market Street, Otley, LS21 1AQ</p><p>Tel: 01943 496000</p></div>`,
  )
  expect(one(page, homes).column('Address')).toEqual(['Orchard Lane, Otley, LS21 3AB'])
})

test('“close to” and “terrace” in a sentence make no address', () => {
  const page = about(
    'Woodstock, Oxfordshire',
    '<p>£315,000</p><ul><li>CHARMING END TERRACE COTTAGE CLOSE TO THE PARK</ul>',
  )
  expect(one(page, homes).column('Address')).toEqual(['Woodstock, Oxfordshire'])
})

test('an advert’s number is no price, and a bathroom’s size is no count', () => {
  const page = `<html lang=pl>${about('Dom, Warszawa', '<p><b>Anons:</b> 13793538</p><p>salon 72 m2, łazienka 12 m2</p>')}`
  expect(one(page, homes).lines('Price', 'Bathrooms')).toEqual(['|'])
})

test('a dash between two sums does not cut a salary', () => {
  expect(one(about('Courier', '<p>Salary 600$ – 3000$/month</p>'), jobs).lines('SalaryLow', 'SalaryHigh')).toEqual([
    '600 | 3000',
  ])
})

test('a table of labels and values is one job, though its labels are not set apart', () => {
  const facts = { 'Job Title': 'Maintenance Manager', Market: 'Northwest', Location: 'Seattle', Shift: 'Days' }
  const rows = Object.entries(facts).map(([label, value]) => `<tr><td><span><label>${label}</label></span><td>${value}`)
  expect(extract(`<title>Job details</title><table>${rows.join('')}</table>`, jobs).lines('Title', 'Location')).toEqual(
    ['Maintenance Manager | Seattle'],
  )
})

test('a page’s link and picture are not those of its site', () => {
  const meta = (name, content) => `<meta property="${name}" content="${content}">`
  const shared = meta('article:publisher', 'https://social.example/shop') + meta('og:image', '/img/logo_share.png')
  const addresses = (head) => one(productPage({ head, rest: '' }), shop).lines('Link', 'Image')
  expect(addresses(shared)).toEqual(['|'])
  expect(addresses(`<link rel=canonical href=index.html>${meta('og:url', 'https://shop.example/kettle')}`)).toEqual([
    'https://shop.example/kettle |',
  ])
})

test('a page’s picture is the one that its heading describes, not the logo or a seal before it', () => {
  const buy = `<img src=/img/secure-payment.jpg><span class=price>$59.00</span>
    <div class=gallery><img src=/img/4471.jpg alt="Hearth copper kettle"></div>`
  const head = '<header><img src=/img/kitchen-shop.jpg></header>'
  expect(one(productPage({ head, buy }), shop).column('Image')).toEqual(['/img/4471.jpg'])
})

test.each([
  ['Bewertung: 4,3 von 5 Sternen', 4.3],
  ['Bewertung: von 5 Sternen', null],
  ['Bewertung: 1 2 3 4 5', null],
])('“%s” is the rating %s', (text, rating) => {
  const page = `<html lang=de>${about('Wasserkocher Hearth', `<p>59,00 €</p><p>${text}</p>`)}`
  expect(one(page, shop).column('Rating')).toEqual([rating])
})
