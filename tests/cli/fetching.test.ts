import { execFile } from 'node:child_process'
import { expect, test } from 'vitest'
import { CARS, detailPage, stockTable } from '../server'
import { site } from '../site/helpers'

const STOCK = stockTable(CARS.slice(0, 2))

function start(url, env = {}) {
  let child
  const args = ['dist/cli.js', 'extract', url, '--ontology', 'car-ads', '--format', 'json', '--delay', '0']
  const done = new Promise((resolve) => {
    child = execFile(process.execPath, args, { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stderr, ...JSON.parse(stdout) }),
    )
  })
  return { child, done }
}

test('Ctrl-C keeps what was read', async () => {
  const { url } = await site({
    '/': STOCK,
    '/car': (request) => (request.fields.id === '0' ? detailPage(request) : void child.kill('SIGINT')),
  })
  const { child, done } = start(url)
  expect(await done).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('reading was interrupted'),
    records: [{ Mileage: 10000 }, { Mileage: null }],
  })
})

test('the proxy in the environment is used', async () => {
  const [origin, proxy] = [await site({}), await site({ '/': STOCK, '/car': detailPage })]
  const { records } = await start(origin.url, {
    HTTP_PROXY: proxy.url,
    http_proxy: proxy.url,
    NO_PROXY: '',
    no_proxy: '',
  }).done
  expect([records.length, origin.requests, proxy.requests[0]]).toEqual([2, [], `${origin.url}/robots.txt`])
})
