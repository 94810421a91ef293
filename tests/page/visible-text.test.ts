import { expect, test } from 'vitest'
import { extract, table, tableLines, tablesOf } from '../helpers'

const shown = (content, css = '') =>
  tablesOf(`<style>${css}</style>${table('#A | B', `x | <td>${content}</td>`)}`).tables[0].rows[0][1]
const price = (content) =>
  extract(table('#Car | Price', `Ford Focus | ${content}`, 'Kia Rio | $4,100')).records[0].Price

test.each([
  ['one<br>two<p>three</p>', 'one two three'],
  ['<b>o</b>ne&nbsp; t&shy;wo&#8203;', 'one two'],
  ['one<script>x</script><style>a{}</style><!-- c --><template>x</template>', 'one'],
  ['one<span hidden>x</span><i style="DISPLAY : none">x</i><i style="visibility:hidden">x</i>', 'one'],
  ['<span hidden style="display:inline">one</span>', 'one'],
  ['<details><summary>one</summary><p>x</p></details>', 'one'],
  ['<select><option>x<option selected>one</select><input type=hidden value=x>', 'one'],
  ['<input value="one"><input type=password value=x>', 'one'],
])('%s shows as "%s"', (content, text) => {
  expect(shown(content)).toBe(text)
})

test.each([
  ['.k { display: none }', 'a'],
  ['td > span.k, p { display: none }', 'a'],
  ['th .k { display: none }', 'ab'],
  ['#i { display: inline } .k { display: none }', 'ab'],
  ['.k { display: none !important } #i { display: inline }', 'a'],
  ['.k { display: none } .k { display: inline }', 'ab'],
  ['@media print { .k { display: none } }', 'ab'],
  ['@media (max-width: 600px) { .k { display: none } }', 'ab'],
  ['@media screen and (min-width: 48em) { .k { display: none } }', 'a'],
  ['.k::after, .k:hover, .k:nonsense { display: none }', 'ab'],
  ['<!-- ??? { } .k { color: red;; display: none } -->', 'a'],
])('under %s a cell shows "%s"', (css, text) => {
  expect(shown('a<span id=i class=k>b</span>', css)).toBe(text)
})

test.each([
  ['<s>$5,995</s> $4,995', 4995],
  ['<span style="text-decoration:line-through">$5,995</span>$4,995', 4995],
  ['$4,995<sup>1</sup>', 4995],
  ['$4,995<sup>50</sup>', 4995.5],
  ['$4,995<sup>.50</sup>', 4995.5],
  ['<span>$</span><span>4,995</span><span>2 left</span>', 4995],
  ['$4,995 <button>Save $500</button>', 4995],
])('the price in %s is %d', (content, value) => {
  expect(price(content)).toBe(value)
})

test('hidden rows and a closed tab are counted, and read on request; a hidden column stays hidden', () => {
  const page = `${table('#A | <th hidden>Key</th> | B', 'a | <td hidden>9</td> | 1', '<tr hidden><td>b<td hidden>8<td>2</tr>')}<div style="display:none">${table('#C | D', 'c | 3')}</div>`
  expect(tableLines(page)).toEqual([['A | B', 'a | 1']])
  expect(tablesOf(page).warnings).toEqual([expect.stringContaining('hides 2 rows')])
  expect(tableLines(page, { includeHidden: true })).toEqual([
    ['A | B', 'a | 1', 'b | 2'],
    ['C | D', 'c | 3'],
  ])
  expect(tablesOf(page, { includeHidden: true }).warnings).toEqual([])
})

test('a hidden calendar is no reason to warn about hidden cars', () => {
  const page = `${table('#Car | Price', 'Kia Rio | $4,100')}<div hidden>${table('#Mo | Tu', '1 | 2', '8 | 9')}</div>`
  expect(extract(page)).toMatchObject({ status: 'ok', warnings: [] })
})

test('the row in which a file was cut off is left out, not exported with half a price', () => {
  const result = extract('<table><tr><th>Car<th>Price<tr><td>Ford Focus<td>$3,995<tr><td>Kia Rio<td>$14,1')
  expect(result.column('Price')).toEqual([3995])
  expect(result.warnings).toEqual([expect.stringContaining('truncated')])
})

test('a page that only leaves out its end tags is whole', () => {
  const result = extract(
    '<body><table><tr><th>Car<th>Price<tr><td>Ford Focus<td>$3,995<tr><td>Kia Rio<td>$4,100</body></html>',
  )
  expect(result).toMatchObject({ records: [{ Price: 3995 }, { Price: 4100 }], warnings: [] })
})

test('hundreds of unclosed tags are read, and ten thousand are refused', () => {
  expect(tableLines('<div>'.repeat(3000) + table('#A | B', 'a | 1'))).toEqual([['A | B', 'a | 1']])
  expect(() => tablesOf('<div>'.repeat(10_000))).toThrow('<div> elements are nested more than 4,096 deep')
})
