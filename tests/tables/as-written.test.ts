import { describe, expect, test } from 'vitest'
import { table, tableLines, tablesOf } from '../helpers'

const only = (html) => {
  const tables = tableLines(html)
  expect(tables).toHaveLength(1)
  return tables[0]
}

describe('the grid', () => {
  test.each([
    [
      'a span stands in each of its slots',
      ['<td rowspan=2>a</td> | <td colspan=2>1</td>', '2 | 3'],
      ['a | 1 | 1', 'a | 2 | 3'],
    ],
    [
      'a span is a leading integer, and 1 otherwise',
      ['<td colspan=0>a</td> | <td colspan="2px" rowspan=-1>1</td>', 'b | 2 | 3'],
      ['a | 1 | 1', 'b | 2 | 3'],
    ],
    [
      'rowspan 0 reaches the end',
      ['<td rowspan=0>a</td> | 1 | 2', '3 | 4', '5 | 6'],
      ['a | 1 | 2', 'a | 3 | 4', 'a | 5 | 6'],
    ],
    [
      'a rowspan stops with its group',
      ['<tbody>', '<td rowspan=5>a</td> | 1 | 2', '<tbody>', 'b | 3 | 4'],
      ['a | 1 | 2', 'b | 3 | 4'],
    ],
    ['a short row is padded, under a span too', ['a | 1 | <td rowspan=2>2</td>', 'b'], ['a | 1 | 2', 'b |  | 2']],
    ['tfoot comes last', ['<tfoot>', 'Total | 4 | 6', '<tbody>', 'a | 1 | 2'], ['a | 1 | 2', 'Total | 4 | 6']],
    ['an invisible cell keeps its slot', ['a | <td style="visibility:hidden">1</td> | 2'], ['a |  | 2']],
    [
      'empty rows and rows of buttons go',
      ['a | 1 | 2', '&nbsp; | | ', '<td colspan=3><button>More</button></td>'],
      ['a | 1 | 2'],
    ],
  ])('%s', (_, rows, expected) => {
    expect(only(table('#A | B | C', ...rows))).toEqual(['A | B | C', ...expected])
  })

  test('a colspan of a million widens nothing, and is reported', () => {
    const page = table('#A | B', '<td colspan="1000000">a</td>', 'b | 1')
    expect(only(page)).toEqual(['A | B', 'a | a', 'b | 1'])
    expect(tablesOf(page).warnings).toEqual([expect.stringContaining('colspan="1000000"')])
  })

  test('spans that would make billions of cells are refused', () => {
    const page = `<table><tr>${'<td colspan=1000 rowspan=0>x'.repeat(50)}${'<tr><td>y'.repeat(5000)}</table>`
    expect(() => tablesOf(page)).toThrow(/colspan and rowspan blow the table at \/html\/body\/table/)
  })

  test('an ARIA grid honours its spans and column indices', () => {
    const line = (...cells) => `<div role=row>${cells.join('')}</div>`
    const cell = (text, more = '') => `<div role=gridcell ${more}>${text}</div>`
    const head = line(...['A', 'B', 'C'].map((text) => `<div role=columnheader>${text}</div>`))
    const page = `<div role=grid><div role=rowgroup>${head}</div>${line(cell('a'), cell(1, 'aria-colspan=2'))}${line(cell('b'), cell(2, 'aria-colindex=3'))}</div>`
    expect(only(page)).toEqual(['A | B | C', 'a | 1 | 1', 'b |  | 2'])
  })
})

describe('headers', () => {
  const BODY = ['Nail | 40', 'Screw | 6']
  test.each([
    ['bold cells below a title', ['<td colspan=2><b>March</b></td>', '<b>Fixing</b> | <b>Count</b>'], 'Fixing | Count'],
    ['words over numbers', ['Fixing | Count'], 'Fixing | Count'],
    ['two rows, joined top-down', ['#<th rowspan=2>Fixing</th> | Count', '#Net'], 'Fixing | Count Net'],
    ['years', ['<b>Fixing</b> | <b>Count 2024</b>'], 'Fixing | Count 2024'],
    ['none', [], null],
  ])('%s', (_, head, expected) => {
    expect(only(table(...head, ...BODY))).toEqual([expected, ...BODY])
  })

  test('a first record in bold, or with a filler, is no header', () => {
    expect(only(table('<b>Tack</b> | <b>12</b>', ...BODY))[0]).toBeNull()
    expect(only(table('Tack | n/a', ...BODY))[0]).toBeNull()
  })

  test('row headers alone are no header', () => {
    expect(only(table('<th>Colour</th> | Red', '<th>Size</th> | 12'))).toEqual([null, 'Colour | Red', 'Size | 12'])
  })

  test('a repeated header is given once', () => {
    expect(only(table('#Fixing | Count', BODY[0], '#Fixing | Count', BODY[1]))).toEqual(['Fixing | Count', ...BODY])
  })

  test('a header in a table of its own joins its body', () => {
    expect(only(`${table('#Fixing | Count | ')}<div>${table(...BODY)}</div>`)).toEqual(['Fixing | Count', ...BODY])
  })

  test('a spreadsheet’s letters, numbers and empty first column are seen through', () => {
    const sheet = table(
      '# | A | B | C',
      '<th>1</th> | Fixing | Count | Bin',
      '<th>2</th> | Nail | 40 | 7',
      '<th>3</th> | | | ',
    )
    expect(only(sheet)).toEqual(['Fixing | Count | Bin', 'Nail | 40 | 7'])
    expect(
      only(
        table(' | <td colspan=2>March</td> | ', ' | Fixing | Count | Bin', ' | Nail | 40 | 7', ' | Tack | 2 | 8'),
      )[0],
    ).toBe(' | Fixing | Count | Bin')
  })
})

describe('layout', () => {
  test.each([
    ['a menu', table('<a href=a>Home</a> | <a href=b>Shop</a>', '<a href=c>Help</a> | <a href=d>Map</a>')],
    ['a form', table('Name | <input>', 'Town | <input>')],
    ['a single row', table('Left | Right')],
    ['presentation', table('a | 1', 'b | 2').replace('<table', '<table role=presentation')],
  ])('%s is left out', (_, page) => {
    expect(tablesOf(page)).toEqual({ tables: [], warnings: ['The page has no data table, only tables for layout.'] })
  })

  test('a table in a cell of a data table is that cell’s text, and a table too', () => {
    const inner = table('#Size | Count', 'M4 | 3')
    expect(tableLines(table('#Fixing | Sizes', `Nail | <td>${inner}</td>`, 'Tack | none'))).toEqual([
      ['Fixing | Sizes', 'Nail | Size Count M4 3', 'Tack | none'],
      ['Size | Count', 'M4 | 3'],
    ])
  })
})
