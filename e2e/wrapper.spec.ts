// A wrapper's life, in the real window.
import { expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { test } from './app'

const [OLD, NEW] = ['quote', 'redesigned'].map((name) => resolve(`samples/quotes/${name}.html`))

test('two fields are picked, a redesigned page is loaded, its repairs are accepted, and both pages are exported', async ({
  launch,
  folder,
}) => {
  const { app, window, button, pane, row, menu, embedded, willOpen, willSave, expectAccessible } = await launch(OLD)
  await button('New wrapper').click()
  const page = await embedded('saved:')
  for (const [text, name] of [
    ['117.80', 'last trade'],
    ['5,610,000', 'volume'],
  ]) {
    await expect(async () => {
      await page.getByText(text).click()
      await expect(window.getByLabel('Name of the field')).toHaveValue(name, { timeout: 1500 })
    }).toPass()
    await button('Add field').click()
    await expect(pane('Fields').getByRole('button', { name: `${name} ${text} ok` })).toBeVisible()
  }
  await pane('Traversal graph')
    .getByRole('button', { name: /Global Content Search/ })
    .click()
  await expect(window.getByRole('group', { name: 'Hop' })).toContainText('1 match')
  await expect(window.getByRole('group', { name: 'Hop' }).locator('.view-line').first()).toContainText('Volume')
  await window.keyboard.insertText('|//li')
  await expect(window.getByRole('group', { name: 'Hop' })).toContainText('4 matches')
  await expectAccessible()
  await button('Cancel').click()

  await willOpen(NEW)
  await menu('addFiles')
  await expect(pane('Fields')).toContainText('it is labelled “Last trade price”')
  await expect
    .poll(() => Promise.all(app.windows().map((one) => one.title())))
    .toEqual(expect.arrayContaining(['Ledger Finance - NRTH', 'Harbour Freight (HRBR) | Ledger Finance']))
  await expectAccessible()
  await button('Accept the repair').click()
  await expect(pane('Fields')).toContainText('it is labelled “Trading volume”')
  await button('Accept the repair').click()
  await expect(row('Results', 2)).toHaveText(['redesigned', '42.35', '1,204,300'])

  await button('Export…').click()
  await willSave(join(folder, 'quotes.csv'))
  await button('Export to a file…').click()
  await expect(window.getByRole('dialog')).toBeHidden()
  expect(readFileSync(join(folder, 'quotes.csv'), 'utf8').trim().split('\r\n')).toEqual([
    'row id,last trade,volume,to review,source',
    `1,117.80,"5,610,000",,${OLD}`,
    `2,42.35,"1,204,300",,${NEW}`,
  ])
})
