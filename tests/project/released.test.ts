// Projects as released versions stored them. A fixture is never edited: every later version must open it as it is.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readProject } from '../../src-node/project/folder'
import { lineOf, workplace } from '../runs/helpers'

test('a project of format 1 opens whole', async () => {
  const { folder, call } = workplace()
  cpSync('tests/fixtures/project-format-1', join(folder, 'p'), { recursive: true })
  const { project, damaged } = readProject(join(folder, 'p'))
  expect(damaged).toEqual([])
  expect(project.manifest).toMatchObject({ schedule: '0 6 * * *', key: ['Year', 'Make'] })
  expect(Object.values(project.mappings).map(({ approved }) => Object.keys(approved).length)).toEqual([4, 4])

  expect((await call('extract', '--project', 'p')).stdout.split('\r\n')).toEqual([
    'Car;Year;Make;Mileage;MileageUnit;Price;PriceUnit',
    '1;2017;Honda;62411;;11450;$',
    '2;2020;Kia;18977;;12500;$',
    '3;2015;Audi;88104;;10750;$',
    '4;2015;Audi;88104;mi;10750;$',
    '5;2018;Mazda;27662;mi;17500;$',
    '',
  ])
  expect((await call('query', 'bargains', '--project', 'p')).stdout).toMatch(/Honda,11450\r\n$/)
  expect(await call('ontology', 'test', '--project', 'p')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Price'),
  })
  const report = JSON.parse((await call('changes', 'p', '--format', 'json')).stdout)
  expect(report.changes.map(lineOf).slice(0, 2)).toEqual(['changed 2020 Kia Price 12900>12500', 'removed 2019 Ford'])
  expect(report.duplicates).toHaveLength(1)
  const page = 'p/local/snapshots/127-0-0-1-38677-rates-b4cbdaaf/b0acbb86ba11a9abf601d30209d2816a.bin'
  const { pages } = JSON.parse((await call('wrapper', 'run', 'p/wrappers/rates.wrapper', page)).stdout)
  expect(pages[0].fields.rate).toMatchObject({ status: 'ok', value: expect.stringMatching(/^6\.\d%$/) })
})
