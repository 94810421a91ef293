import { describe, expect, test } from 'vitest'
import { Lexicon } from '../../src-core/recognize/lexicon'
import { createRecognizer } from '../../src-core/recognize/recognizer'
import { extract, ontologyOf, table } from '../helpers'

const withFrame = (clauses, lexicons) =>
  ontologyOf(`Thing [-> object]; Thing [0:1] has Value [1:*]; Value matches ${clauses}`, lexicons)
const found = (clauses, text) =>
  createRecognizer(withFrame(clauses))
    .recognize(text)
    .filter(({ sure }) => sure)
    .map(({ value, unit }) => (unit ? `${value} ${unit}` : value))

describe('standard frames', () => {
  test.each([
    ['money', '$1,234.50 and US$ 20', ['1234.5 $', '20 USD']],
    ['money', '1.234,50 € or EUR 45 000', ['1234.5 EUR', '45000 EUR']],
    ['money', "CHF 12'500, $12,000 CAD", ['12500 CHF', '12000 CAD']],
    ['money', '₹ 1.2 crore, KSh 1.5M, $12k, $.45', ['12000000 INR', '1500000 KES', '12000 $', '0.45 $']],
    ['money', '$5 $6, -£30', ['5 $', '6 $', '-30 GBP']],
    ['money', 'over 500, R2 unit, $12,xxx', []],
    ['distance', '88k miles, 45 000 km, 1.2 lakh kms', ['88000 mi', '45000 km', '120000 km']],
    ['distance', '100 km/h, 3 milestones', []],
    ['duration', '18 months or a 2-yr term', ['18 month', '2 year']],
    ['year', "1999, '05, ’87, 12345, $1999", [1999, 2005, 1987]],
    [
      'date',
      '2024-03-01, 4th July 2021, Dec. 25, 2026, 25/12/26, March 2020, 31 Feb 2020',
      ['2024-03-01', '2021-07-04', '2026-12-25', '2026-12-25', '2020-03'],
    ],
    [
      'phone',
      '(555) 010-4477, +44 (0)20 7946 0018, 082 555 0123, 2024-03-01',
      ['(555) 010-4477', '+44 (0)20 7946 0018', '082 555 0123'],
    ],
    ['email', 'write to a.b+c@mail.example.', ['a.b+c@mail.example']],
    ['url', 'see https://shop.example/a?b=1.', ['https://shop.example/a?b=1']],
  ])('%s in %s', (frame, text, values) => {
    expect(found(`like ${frame};`, text)).toEqual(values)
  })
})

describe('clauses', () => {
  test.each([
    ['constant { extract "\\d\\d"; context "no\\. \\d\\d"; substitute "^" -> "19"; };', 'no. 95 and 96', ['1995']],
    ['[3] constant { extract "[a-z]+"; };', 'one three', ['one']],
    ['constant { extract "(?-i)AB"; };', 'ab AB', ['AB']],
    ['constant { extract "x"; substitute ".*" -> "y"; };', 'x', ['y']],
    ['like number; keyword "depth";', '12 Depth: 30', [30]],
    ['like money; not keyword "was";', 'was $5 now $4', ['4 $']],
    ['like money; except "\\d a day";', '$5 a day, $30', ['30 $']],
    ['like money; range 10 to 100;', '$5 $50 $500', ['50 $']],
  ])('%s', (clauses, text, values) => {
    expect(found(clauses, text)).toEqual(values)
  })
})

describe('a column settles what regions write differently', () => {
  const column = (frame, ...cells) => extract(table('#Value', ...cells), withFrame(`like ${frame};`))

  test('by the values that can be read only one way', () => {
    expect(column('number', '1.234', '2,5').column('Value')).toEqual([1234, 2.5])
    expect(column('number', '1.234', '2.5').column('Value')).toEqual([1.234, 2.5])
    expect(column('date', '01/02/2024', '25/12/2024')).toMatchObject({
      records: [{ Value: '2024-02-01' }, { Value: '2024-12-25' }],
      warnings: [],
    })
  })

  test('a span of days gives its first, and the user is told', () => {
    const result = column('date', '14–16 March 2027', '30 May – 2 June 2027', 'March 3-5, 2027', '4-Mar-2027')
    expect(result.column('Value')).toEqual(['2027-03-14', '2027-05-30', '2027-03-03', '2027-03-04'])
    expect(result.warnings).toEqual([expect.stringMatching(/more than one value.*14–16.*30 May.*March 3-5/)])
  })

  test('and with none, the user is told', () => {
    const result = column('date', '01/02/2024', '03/04/2024')
    expect(result.column('Value')).toEqual(['01/02/2024', '03/04/2024'])
    expect(result.warnings).toEqual([expect.stringContaining('2 values can be read in two ways')])
  })
})

describe('a lexicon', () => {
  const lexicon = new Lexicon(
    '# note\r\nCitroën | ?Cit\nF-150\nC++\nC\nWashington, D.C.\n[Fruit]\nPear\n[Colour]\nPear',
  )
  const entries = (text) =>
    lexicon.find(text).map(({ start, end, entry }) => `${text.slice(start, end)} = ${entry.canonical}`)

  test('ignores case, accents, spaces and hyphens, and keeps to whole words', () => {
    expect(entries('CITROEN, f 150, F1500, spears')).toEqual(['CITROEN = Citroën', 'f 150 = F-150'])
  })

  test('matches symbols and punctuation in an entry', () => {
    expect(entries('C++')).toEqual(['C = C', 'C++ = C++'])
    expect(entries('Washington, DC')).toEqual(['Washington, DC = Washington, D.C.'])
  })

  test('takes a no-break space in its file for a space', () => {
    expect(new Lexicon('Sea\u00a0Swallow').find('sea swallow')).toMatchObject([{ entry: { canonical: 'Sea Swallow' } }])
  })

  test('knows weak spellings and parents', () => {
    expect(lexicon.find('cit pear').map(({ entry }) => entry)).toEqual([
      { canonical: 'Citroën', weak: true, parents: [] },
      { canonical: 'Pear', weak: false, parents: ['Fruit', 'Colour'] },
    ])
  })

  test('does not turn an unknown name into a known one that it contains', () => {
    const ontology = withFrame('lexicon "l.txt";', { 'l.txt': 'Guinea\nPeru' })
    expect(extract(table('#Value', 'PERU', 'Papua New Guinea'), ontology).column('Value')).toEqual([
      'Peru',
      'Papua New Guinea',
    ])
  })
})
