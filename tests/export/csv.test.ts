import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { guardFormula, toCsv } from '../../src-core/export/csv'

test('rows end with CRLF, and fields are quoted only where they must be', () => {
  expect(
    toCsv([
      ['a', 'b,c', 'say "x"'],
      [1.5, null, 'two\nlines'],
    ]),
  ).toBe('a,"b,c","say ""x"""\r\n1.5,,"two\nlines"\r\n')
})

test.each(['=1+1', '+44 20 7946 0018', '-2+3', '@SUM(A1)', '\t=1', '\r=1'])('%j stays text', (text) => {
  expect(parse(toCsv([[text, 'x']]))).toEqual([[`'${text}`, 'x']])
})

test('a negative number gets no guard', () => {
  expect(toCsv([[-5, '-1,200.50']])).toBe('-5,"-1,200.50"\r\n')
})

test('a formula after another locale’s separator is kept inside quotes', () => {
  expect(toCsv([['Red;=1+1', 'x']])).toBe('"Red;=1+1",x\r\n')
})

test('for Excel in other locales: a mark, semicolons and decimal commas', () => {
  expect(toCsv([['a;b', 29.99]], { bom: true, separator: ';', decimalComma: true })).toBe('\ufeff"a;b";29,99\r\n')
})

test('any table is read back by another parser', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 ,;"\r\n=é'), maxLength: 5 })
  const rows = fc
    .integer({ min: 1, max: 3 })
    .chain((width) => fc.array(fc.array(text, { minLength: width, maxLength: width }), { minLength: 1 }))
  const readsBack = (table) =>
    void expect(parse(toCsv(table), { record_delimiter: '\r\n', skip_empty_lines: true })).toEqual(
      table.map((row) => row.map(guardFormula)),
    )
  fc.assert(fc.property(rows, readsBack), { seed: 2 })
})
