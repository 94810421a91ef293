import { expect } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from './app'

const SAMPLE = 'samples/northside-motors.html'
const table = (...rows) => `<table>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`

test('the sample is mapped, and exported as the command exports it', async ({ launch, folder }) => {
  const { window, row, willSave } = await launch(SAMPLE)
  await expect(row('Source table', 1)).toHaveText([
    '2023',
    'Kia Telluride SX',
    '$46,100',
    '$38,250',
    '19,208',
    'Red',
    'Yes',
  ])
  await expect(row('Target records', 2)).toHaveText([
    '2',
    '2023',
    'Aptera',
    'Launch Edition',
    '2022 mi',
    '36900 $',
    '555-010-4477',
    'Silver',
  ])
  await expect(window.getByRole('region', { name: 'car-ads.onto' })).toContainText('matches')

  await willSave(join(folder, 'app.csv'))
  await window.getByRole('button', { name: 'Export CSV…' }).click()
  await expect(window.getByRole('status')).toContainText('app.Feature.csv')
  execFileSync(
    process.execPath,
    ['dist/cli.js', 'extract', SAMPLE, '--ontology', 'car-ads', '--out', join(folder, 'cli.csv')],
    { stdio: 'ignore' },
  )
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  expect(read('app.csv')).toContain('8,2018,Land Rover,Discovery,61410,mi,27400,$,555-010-4477\r\n')
  expect([read('app.csv'), read('app.Feature.csv')]).toEqual([read('cli.csv'), read('cli.Feature.csv')])
})

test('picking a value shows where it came from, and its mapping step by step', async ({ launch }) => {
  const { window, row, grid } = await launch(SAMPLE)
  await row('Target records', 2).nth(1).click()
  await expect(window.getByRole('region', { name: 'Attribute–value pairs' })).toContainText('Year (from above): 2023')
  const mapping = window.getByRole('region', { name: 'Mapping' })
  await expect(mapping).toContainText('Where “Year” is empty, repeat the value above.')
  await expect(mapping.getByRole('table', { name: 'Before' }).getByRole('cell')).toHaveText(['2023', '—', '2021', '—'])
  await expect(mapping.getByRole('table', { name: 'After' }).getByRole('cell')).toHaveText([
    '2023',
    '2023',
    '2021',
    '2021',
  ])

  await grid('Target records').press('ArrowDown')
  await expect(grid('Source table').locator('[aria-selected=true]')).toContainText('Acura')
})

test('a page is opened from the welcome, and mapped with the ontology that is picked', async ({ launch, file }) => {
  const { window, row, willOpen } = await launch()
  await willOpen(
    file(
      'plans.html',
      table(['Carrier', 'Minutes', 'Monthly'], ['Nextel', '300', '$35.99'], ['AT&T', '250', '$29.99']),
    ),
  )
  await window.getByRole('main').getByRole('button', { name: 'Open a page…' }).click()
  await expect(window.getByText('No Car records on this page')).toBeVisible()
  await expect(window.getByRole('button', { name: 'Export CSV…' })).toBeDisabled()
  await window.getByRole('combobox', { name: 'Ontology' }).selectOption('cell-phone-plans')
  await expect(row('Target records', 2).nth(1)).toHaveText('AT&T')
})

test('another table can be read from the evidence', async ({ launch }) => {
  const { window, row } = await launch(SAMPLE)
  await expect(row('Target records', 1).first()).toBeVisible()
  await window.getByRole('button', { name: 'Why this table?' }).click()
  await window.getByText('Model year, Amount, Term, APR').click()
  await expect(window.getByText('it has no Make or Model')).not.toHaveCount(0)
  await window.getByRole('button', { name: 'Read this table instead' }).click()
  await expect(row('Source table', 1)).toHaveText(['2023', '$30,000', '72 months', '5.9%'])
})

test('a bad page, a broken ontology and an endless pattern are explained, and the app goes on', async ({
  launch,
  file,
}) => {
  const stuck = file('stuck.html', table(['Name'], [`${'a'.repeat(50)}!`]))
  const { window, row, willOpen, menu } = await launch(file('empty.html', ''), stuck, SAMPLE)
  await expect(window.getByRole('alert').first()).toContainText('The file is empty')

  const boats = 'Boat [-> object];\nBoat [0:1] has Name [1:*];\nName matches '
  await willOpen(file('boats.onto', `${boats}keywrd "a";`))
  await menu('openOntology')
  await expect(window.getByText('boats.onto has errors')).toBeVisible()
  await expect(window.getByRole('button', { name: /Line 3:14, error: .*Did you mean “keyword”/ })).toBeVisible()

  file('boats.onto', `${boats}constant { extract "^(a|a?)+$"; };`)
  await window.getByRole('button', { name: /stuck.html (error|none)/ }).click()
  await menu('reload')
  await expect(window.getByText(/boats.onto:3:33 was stopped/)).toBeVisible()

  await window.getByRole('button', { name: 'car-ads', exact: true }).click()
  await window.getByRole('button', { name: /northside-motors.html (11|reading)/ }).click()
  await expect(row('Target records', 1).nth(2)).toHaveText('Kia')
})

test('page text stays text, and the window reaches nothing but its named calls', async ({ launch, file }) => {
  const markup = '&lt;img src=x onerror=alert(1)&gt;'
  const { window, row } = await launch(file('a.html', table(['Car', 'Price', 'Note'], ['Kia Rio', '$4,100', markup])))
  await expect(row('Source table', 1).nth(2)).toHaveText('<img src=x onerror=alert(1)>')
  await expect(window.locator('img')).toHaveCount(0)
  expect(
    await window.evaluate(() => [typeof require, typeof process, globalThis.open('app://tablewright/index.html')]),
  ).toEqual(['undefined', 'undefined', null])
  expect(await window.evaluate(() => globalThis.tablewright.checkOntology('package.json'))).toEqual({
    ok: false,
    message: 'the call “checkOntology” was refused',
  })
  expect(await window.evaluate(() => globalThis.tablewright.checkOntology(99))).toEqual({
    ok: false,
    message: 'that file is not open',
  })
})

test('a long table shows only the rows in view, and reaches its end', async ({ launch, file }) => {
  const cars = Array.from({ length: 5000 }, (_, index) => ['Kia Rio', `$${1000 + index}`])
  const { grid, row } = await launch(file('long.html', table(['Car', 'Price'], ...cars)))
  await grid('Target records').press('End')
  await expect(row('Source table', 5000).nth(1)).toHaveText('$5999')
  expect(await grid('Source table').getByRole('row').count()).toBeLessThan(60)
})
