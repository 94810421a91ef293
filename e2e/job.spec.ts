// An analyst's whole job, in the real window.
import { expect } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { serve } from '../tests/server'
import { test } from './app'

const sample = (name) => readFileSync(`samples/${name}.html`, 'utf8')

test('three sites are added, a wrong mapping is corrected, all are approved, and after a restart exported', async ({
  launch,
  folder,
}) => {
  const sites = await Promise.all(
    ['northside-motors', 'lakeview-auto', 'harbor-cars'].map((name) => serve({ '/': sample(name) })),
  )
  const project = join(folder, 'Used cars')
  let ui = await launch()
  await expect(ui.button('Open the sample project')).toBeVisible()
  await ui.expectAccessible()
  await ui.willSave(project)
  await ui.button('New project…').click()
  await ui.window.getByRole('button', { name: 'Paste addresses or HTML' }).click()
  await ui.window.getByLabel('Addresses or HTML').fill(sites.map(({ url }) => url).join('\n'))
  await ui.expectAccessible()
  await ui.button('Add').click()

  // The worst doubt comes first: two columns of prices.
  await ui.button('Review next (6)').click()
  await expect(ui.pane('Mapping')).toContainText('Price could be “Window” or “Yours for”')
  await ui.expectAccessible()
  await ui.button('Change…').click()
  await ui.field('Column').selectOption('Yours for')
  await expect(ui.pane('Mapping').getByRole('table', { name: 'After' }).getByRole('cell').first()).toHaveText('16450 $')
  await expect(ui.row('Target records', 1).nth(5)).toHaveText('17900 $')
  await ui.expectAccessible()
  await ui.button('Apply').click()
  await expect(ui.row('Target records', 1).nth(5)).toHaveText('16450 $')

  for (const index of [0, 1, 2]) {
    await ui.source().nth(index).click()
    await expect(ui.window.getByLabel('Address', { exact: true })).toHaveValue(`${sites[index].url}/`)
    await ui.button('Approve all').click()
    await expect(ui.pane('Mapping')).toContainText('7 of 7 approved')
  }
  await expect(ui.button('Nothing doubtful')).toBeDisabled()

  await ui.kill()
  sites.forEach((site) => site.close())
  ui = await launch()
  await expect(ui.source(/records, approved/)).toHaveCount(3)
  await ui.menu('darkTheme')
  await ui.tab('All sources').click()
  await expect(ui.row('Target records', 1).nth(3)).toHaveText('Kia')
  await ui.expectAccessible()
  await ui.tab('Why this table?').click()
  await ui.expectAccessible()
  await ui.button('Export…').click()
  await expect(ui.window.getByRole('group', { name: 'First lines' })).toContainText('1,2023,Kia,Telluride SX')
  await ui.expectAccessible()
  await ui.willSave(join(folder, 'app.csv'))
  await ui.button('Export to a file…').click()
  await expect(ui.window.getByRole('status')).toContainText('app.Feature.csv')

  const bytes = (stem) => ['csv', 'Feature.csv'].map((ending) => readFileSync(`${stem}.${ending}`, 'latin1'))
  const command = () =>
    execFileSync(process.execPath, ['dist/cli.js', 'extract', '--project', project, '--out', join(folder, 'cli.csv')], {
      stdio: 'ignore',
    })
  expect(bytes(join(folder, 'app'))).toEqual(bytes('e2e/expected/cars'))
  command()
  expect(bytes(join(folder, 'cli'))).toEqual(bytes('e2e/expected/cars'))

  // The options are the project's, so the command follows them.
  await ui.button('Export…').click()
  await ui.field('Separator').selectOption('Semicolon')
  await ui.field('Encoding').selectOption('UTF-16')
  await ui.field('Values').selectOption('raw')
  await ui.window.getByLabel('The source table’s own columns').check()
  await ui.button('Export to a file…').click()
  await expect(ui.window.getByRole('dialog')).toBeHidden()
  command()
  expect(bytes(join(folder, 'cli'))).toEqual(bytes(join(folder, 'app')))
  expect(readFileSync(join(folder, 'app.csv'), 'utf16le')).toContain(
    ';$38,250;$;555-010-4477;2023;Kia Telluride SX;$46,100;',
  )
})
