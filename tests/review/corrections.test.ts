import fc from 'fast-check'
import { expect, test } from 'vitest'
import { describePiece, piecePattern, PIECES } from '../../src-core/algebra/plain-patterns'
import { Pattern } from '../../src-core/recognize/pattern'
import { table } from '../helpers'
import { reviewing } from './helpers'

const PAGE = table(
  '#Year | Make | Model | Badge | Price | Deal | Km (000s) | Towbar | Extras',
  '2004 | Ford | Focus | ZX3 | $4,500 | 3995 / cash | 61 | fitted | roof rack, mats',
  '2006 | Kia | Rio | LX | $5,200 | 4800 / finance | | no |',
  '2001 | Saab | 9-3 | | $2,900 | 2500 / cash | 140 | fitted | mats',
)

test.each([
  ['Price', { kind: 'split', column: 'Deal', separator: '/', piece: 'first' }, ['3995', '4800', '2500']],
  ['Model', { kind: 'merge', columns: ['Model', 'Badge'], separator: ' – ' }, ['Focus – ZX3', 'Rio – LX', '9-3']],
  ['Mileage', { kind: 'column', column: 'Km (000s)', take: 'whole' }, ['61000', '', '140000']],
  ['Mileage', { kind: 'fillDown', column: 'Km (000s)' }, ['61000', '61000', '140000']],
  ['Mileage', { kind: 'unit', factor: 1e6, unit: 'km' }, ['', '', '']],
  ['Price', { kind: 'unit', factor: 1000, unit: '' }, ['4500000', '5200000', '2900000']],
  ['Make', { kind: 'filter', test: 'lacks', text: 'kia' }, ['Ford', '', 'Saab']],
  ['Price', { kind: 'filter', test: 'contains', text: '$4,' }, ['4500', '', '']],
  ['Feature', { kind: 'boolean', column: 'Towbar', yes: ['fitted'], no: ['no'] }, ['Tow bar', '', 'Tow bar']],
  ['Feature', { kind: 'column', column: 'Extras', take: 'items' }, ['Roof rack, mats', '', 'mats']],
  ['PhoneNr', { kind: 'constant', text: '555-010-1234' }, ['555-010-1234', '555-010-1234', '555-010-1234']],
  ['Model', { kind: 'text', text: 'project[Badge] T' }, ['ZX3', 'LX', '']],
  ['Year', { kind: 'empty' }, ['', '', '']],
])('%s is corrected by %j, and the preview is what is exported', async (attribute, correction, expected) => {
  const page = await reviewing(PAGE)
  const corrected = await page.correct(attribute, correction)
  expect(corrected.lines(attribute).map((line) => line.toLowerCase())).toEqual(
    expected.map((line) => line.toLowerCase()),
  )
  const previewed = page
    .ask('draft', { attribute, correction })
    .after.rows.map(({ cells }) => cells[0].replace(/ (km|\$)$/, '').replace('; ', ', '))
  expect(previewed).toEqual(corrected.lines(attribute))
  expect(corrected.mapping(attribute).state).toBe('corrected')
})

test('a value can fill the gaps of the mapping in hand', async () => {
  const page = await (await reviewing(PAGE)).correct('Mileage', { kind: 'constant', text: '0 km', add: true })
  expect(page.column('Mileage')).toEqual([61000, 0, 140000])
})

test('steps are described with no pattern in sight', async () => {
  let page = await (
    await reviewing(PAGE)
  ).correct('Price', { kind: 'split', column: 'Deal', separator: '/', piece: 'first' })
  page = await page.correct('Price', { kind: 'filter', test: 'lacks', text: '4.8' })
  expect(page.ask('chain', { attribute: 'Price', row: 0 }).steps.map(({ sentence }) => sentence)).toEqual([
    'Cut “Deal” at each “/”, and keep the first piece.',
    'Keep “Price”.',
    'Keep the rows where “Price” does not contain “4.8”.',
    'Read each text as a value of Price. This is what is exported.',
  ])
})

test('a step is removed, and the steps after it still find their column', async () => {
  const page = await reviewing(
    table('#Year | Car | Price', '2004 | Ford Focus | $1', '| Kia Rio | $2', '2006 | Audi A4 | $3', '| Saab 900 | $4'),
  )
  const remove = (attribute, symbol) => {
    const { part, step } = page.ask('chain', { attribute, row: 0 }).steps.find((one) => one.symbol === symbol)
    return page.correct(attribute, { kind: 'remove', part, step })
  }
  expect((await remove('Year', 'μ')).column('Year')).toEqual([2004, null, 2006, null])
  expect((await remove('Model', 'δ')).mapping('Model').expression).toBe('π[Model] ρ[Car → Model] T')
})

test.each([
  [{ kind: 'text', text: 'project[Prize] T' }, 'there is no column “Prize”. Did you mean “Price”?'],
  [{ kind: 'text', text: 'project[Price' }, 'at character 14: expected “]”'],
  [{ kind: 'constant', text: ' ' }, 'type the value'],
  [{ kind: 'column', column: 'Extras', take: 'items' }, 'Price has one value a record'],
])('%j is refused', async (correction, message) => {
  await expect((await reviewing(PAGE)).correct('Price', correction)).rejects.toThrow(message)
})

test('a piece is what cutting the text gives, whatever the separator', () => {
  const words = fc.array(fc.stringMatching(/^[a-z\d]{1,5}$/), { minLength: 3, maxLength: 5 })
  const agrees = (parts, separator, piece) => {
    const expected = {
      first: parts[0],
      second: parts[1],
      third: parts[2],
      last: parts.at(-1),
      rest: parts.slice(1).join(separator),
    }
    const pattern = piecePattern(separator, piece)
    expect(new Pattern(pattern, '').first(parts.join(separator))[0]).toBe(expected[piece])
    expect(describePiece(pattern)).toContain(piece)
  }
  fc.assert(
    fc.property(
      words,
      fc.constantFrom(' ', '\n', ', ', ' / ', '|', '.', ' (', '--', '\\'),
      fc.constantFrom(...PIECES),
      agrees,
    ),
    { seed: 4 },
  )
})
