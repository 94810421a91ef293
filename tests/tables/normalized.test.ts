import { expect, test } from 'vitest'
import { table, tableLines } from '../helpers'

const HEAD = '#Wine | Vintage | Cost'
const WINES = ['Rioja | 2015 | £12', 'Chianti | 2018 | £9', 'Barolo | 2012 | £40']
const wide = (text) => `<td colspan=3>${text}</td>`
const UPRIGHT = ['Wine | Vintage | Cost', ...WINES]

test.each([
  [
    'attributes in a column',
    table(
      '<th>Wine</th> | Rioja | Chianti | Barolo',
      '<th>Vintage</th> | 2015 | 2018 | 2012',
      '<th>Cost</th> | £12 | £9 | £40',
    ),
    UPRIGHT,
  ],
  [
    'stacked blocks of labels',
    table(
      ...WINES.flatMap((wine) => wine.split(' | ').map((value, x) => `${['Wine', 'Vintage', 'Cost'][x]}: | ${value}`)),
    ),
    UPRIGHT,
  ],
  [
    'records side by side, the last place empty',
    table(`${HEAD} | | Wine | Vintage | Cost`, `${WINES[0]} | | ${WINES[1]}`, `${WINES[2]} | | | | `),
    UPRIGHT,
  ],
  [
    'totals, pagers and footers',
    table(
      HEAD,
      ...WINES.slice(0, 2),
      '<td colspan=2>Young wines total (2)</td> | £21',
      WINES[2],
      'Total | | £61',
      wide('1 <a href=2>2</a> <a href=2>Next »</a>'),
      wide('Prices include tax'),
    ),
    UPRIGHT,
  ],
  ['a table that goes on without its header', table(HEAD, WINES[0]) + table(WINES[1], WINES[2]), UPRIGHT],
  ['a title over all rows', table(HEAD, wide('<b>Reds</b>'), ...WINES), UPRIGHT],
  [
    'section rows',
    table(HEAD, wide('Spain'), WINES[0], wide('Italy'), WINES[1], WINES[2]),
    ['Section | Wine | Vintage | Cost', `Spain | ${WINES[0]}`, `Italy | ${WINES[1]}`, `Italy | ${WINES[2]}`],
  ],
  [
    'sibling tables under headings, with columns in another order',
    `<h2>Spain</h2>${table(HEAD, WINES[0])}<h2>Italy</h2>${table('#Wine | Cost | Vintage', 'Chianti | £9 | 2018')}`,
    ['Section | Wine | Vintage | Cost', `Spain | ${WINES[0]}`, `Italy | ${WINES[1]}`],
  ],
  [
    'a factored row in its own column',
    table('#Land | Wine | Cost', 'Spain | | ', ' | Rioja | £12', 'Italy | | ', ' | Chianti | £9', ' | Barolo | £40'),
    ['Land | Wine | Cost', 'Spain | Rioja | £12', 'Italy | Chianti | £9', 'Italy | Barolo | £40'],
  ],
  [
    'lines of details under some records',
    table(HEAD, WINES[0], wide('Oaky'), WINES[1], WINES[2], wide('Keep for ten years')),
    ['Wine | Vintage | Cost | Details', `${WINES[0]} | Oaky`, `${WINES[1]} |`, `${WINES[2]} | Keep for ten years`],
  ],
  [
    'records of two rows under a header of two',
    table('#Wine | Vintage', '#Cost | Land', 'Rioja | 2015', '£12 | Spain', 'Barolo | 2012', '£40 | Italy'),
    ['Wine | Vintage | Cost | Land', 'Rioja | 2015 | £12 | Spain', 'Barolo | 2012 | £40 | Italy'],
  ],
  [
    'a sparse record, which is no section',
    table(HEAD, WINES[0], 'Soave | | ', WINES[1]),
    ['Wine | Vintage | Cost', WINES[0], 'Soave |  |', WINES[1]],
  ],
  [
    'a name that starts like a total',
    table('#Film | Year | Director', 'Total Recall | 1990 | Verhoeven'),
    ['Film | Year | Director', 'Total Recall | 1990 | Verhoeven'],
  ],
])('%s', (_, page, expected) => {
  expect(tableLines(page, { normalize: true })).toEqual([expected])
})

test('a row that lacks a cell has its values put under their headers', () => {
  const rows = ['Rioja | 2015 | 750 | £12 | £2', 'Soave | 2018 | 750 | £9 | £1', 'Barolo | 2012 | 375 | £40 | £5']
  const [lines] = tableLines(
    table('#Wine | Vintage | Size | Cost | Post', ...rows, 'Fitou | 2019 | £8 | £3', ...rows),
    { normalize: true },
  )
  expect(lines[4]).toBe('Fitou | 2019 |  | £8 | £3')
})
