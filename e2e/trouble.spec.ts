// Bad input, and things that die.
import { expect } from '@playwright/test'
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { serve, stockTable, CARS } from '../tests/server'
import { table, test } from './app'

const SAMPLE = 'samples/northside-motors.html'

test('a bad page, a broken ontology and an endless pattern are explained, and the app goes on', async ({
  launch,
  file,
}) => {
  const stuck = file('stuck.html', table(['Name'], [`${'a'.repeat(50)}!`]))
  const { window, row, button, source, willOpen, menu } = await launch(file('empty.html', ''), stuck, SAMPLE)
  await expect(window.getByRole('alert').first()).toContainText('The file is empty')
  await expect(source('11 records')).toBeVisible()

  const boats = 'Boat [-> object];\nBoat [0:1] has Name [1:*];\nName matches '
  await willOpen(file('boats.onto', `${boats}keywrd "a";`))
  await menu('openOntology')
  await expect(window.getByRole('button', { name: /Line 3.*Did you mean “keyword”/ })).toBeVisible()

  await source('stuck').click()
  file('boats.onto', `${boats}constant { extract "^(a|a?)+$"; };`)
  await expect(window.getByText(/boats.onto:3:33 was stopped/).first()).toBeVisible()

  await button('car-ads').click()
  await source('northside').click()
  await expect(row('Target records', 1).nth(2)).toHaveText('Kia')
})

test('a worker that is killed starts again, and the question is still answered', async ({ launch }) => {
  const { app, row, mapping, button, pane } = await launch(SAMPLE)
  await expect(row('Target records', 1).nth(2)).toHaveText('Kia')
  await app.evaluate(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
    const { postMessage } = prototype
    prototype.postMessage = function (message) {
      if (message.job !== 'revise') return postMessage.call(this, message)
      prototype.postMessage = postMessage
      globalThis.killed = true
      void this.terminate()
    }
  })
  await mapping('Price').click()
  await button('Approve').click()
  await expect(pane('Mapping')).toContainText('1 of 7 approved')
  expect(await app.evaluate(() => globalThis.killed)).toBe(true)
})

test('a slow site shows its progress, and cancelling keeps the pages that were read', async ({ launch }) => {
  const site = await serve({
    '/': `${stockTable(CARS.slice(0, 3)).replace(/<\/?a[^>]*>/g, '')}<a href="/2">Next</a>`,
    '/2': () => undefined,
  })
  const { window, button, source } = await launch(`${site.url}/`)
  await expect(window.getByText(`Page 2: ${site.url}/2`)).toBeVisible()
  await button('Stop, and keep these pages').click()
  await expect(source('3 records')).toBeVisible()
  await expect(window.getByText('The records may be incomplete: reading was interrupted.')).toBeVisible()
  site.close()
})

test('a folder that cannot be written, a damaged file and a newer project are reported', async ({
  launch,
  folder,
  file,
}) => {
  const project = join(folder, 'cars')
  const { window, button, source, pane, menu, willSave, willOpen } = await launch(SAMPLE, 'samples/harbor-cars.html')
  await expect(source(/records/)).toHaveCount(2)
  await willSave(project)
  await menu('saveProjectAs')
  await expect(window.getByText('Saved', { exact: true })).toBeVisible()

  // Root may write anywhere, so a file stands in the way instead.
  writeFileSync(join(project, 'mappings'), '')
  await button('Approve all').click()
  await expect(window.getByRole('alert').first()).toContainText(
    /Your latest changes are not saved. Cannot write .*mappings/,
  )
  await expect(pane('Mapping')).toContainText('7 of 7 approved')
  rmSync(join(project, 'mappings'))
  await button('Try again').click()
  await expect(window.getByText('Saved', { exact: true })).toBeVisible()

  await menu('closeProject')
  await expect(button('Open the sample project')).toBeVisible()
  writeFileSync(join(project, 'sources', 'harbor-cars.json'), '{ "address": ')
  await button('cars').click()
  await expect(window.getByRole('alert').first()).toContainText('sources/harbor-cars.json is damaged')
  await expect(source()).toHaveAccessibleName(/northside-motors \(11 records, approved/)

  const newer = '{ "formatVersion": 99 }'
  renameSync(file('newer/manifest', newer), join(folder, 'newer', 'tablewright.json'))
  await willOpen(join(folder, 'newer'))
  await menu('openProject')
  await expect(window.getByText('is from a newer Tablewright')).toBeVisible()
  expect(readFileSync(join(folder, 'newer', 'tablewright.json'), 'utf8')).toBe(newer)
  await expect(source()).toHaveCount(1)
})
