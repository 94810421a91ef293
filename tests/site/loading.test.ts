import { symlinkSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { siteOf } from '../../src-core/page/sites'
import { isPrivateAddress } from '../../src-node/loaders/addresses'
import { DEFAULT_SETTINGS } from '../../src-node/loaders/settings'
import { webLoader } from '../../src-node/loaders/web'
import { scratch } from '../scratch'
import { CARS, detailPage, redirect, stockTable } from '../server'
import { read, readSite, site } from './helpers'

const STOCK = stockTable(CARS.slice(0, 2))
const alone = (routes, settings) => readSite(routes, { follow: false, settings })

describe('robots.txt', () => {
  test.each([
    ['missing', { status: 404 }],
    ['forbidden', { status: 403 }],
    ['moved', redirect('/rules')],
    ['for others', 'User-agent: other\nDisallow: /'],
    ['with our own group', 'User-agent: *\nDisallow: /\n\nUser-agent: tablewright\nAllow: /'],
    ['with a longer Allow', 'User-agent: *\nDisallow: /\nAllow: /$'],
  ])('%s allows the page', async (_, robots) => {
    expect((await alone({ '/robots.txt': robots, '/rules': '', '/': STOCK })).records).toHaveLength(2)
  })

  test.each([
    ['User-agent: *\nDisallow: /', 'does not allow it'],
    [{ status: 503 }, 'answered 503'],
  ])('%j refuses it', async (robots, message) => {
    await expect(alone({ '/robots.txt': robots, '/': STOCK })).rejects.toThrow(message)
  })

  test('a forbidden detail page is not asked for, and is named', async () => {
    const result = await readSite({
      '/robots.txt': 'User-agent: *\nDisallow: /car?id=1',
      '/': STOCK,
      '/car': detailPage,
    })
    expect([result.requests, result.warnings]).toEqual([
      ['/robots.txt', '/', '/car?id=0'],
      [expect.stringContaining('/car?id=1 is left out')],
    ])
  })
})

describe('HTTP', () => {
  test('compression, the header’s charset, cookies and <base> are honoured', async () => {
    const page = Buffer.from(
      `<meta charset=utf-8><base href=/cars/>${STOCK.replaceAll('$', '\xa4').replaceAll('/car?', 'one?')}`,
      'latin1',
    )
    const result = await readSite({
      '/': redirect('/list', 302, { 'set-cookie': 'seen=1' }),
      '/list': ({ headers }) =>
        headers.cookie === 'seen=1'
          ? {
              headers: { 'content-type': 'text/html; charset=iso-8859-15', 'content-encoding': 'gzip' },
              body: gzipSync(page),
            }
          : { status: 403 },
      '/cars/one': detailPage,
    })
    expect(result.lines('Price', 'PriceUnit', 'Mileage')[0]).toBe('3995 | EUR | 10000')
  })

  test('a broken connection is tried again, a 404 is not, and a 503 only three times', async () => {
    expect(
      (await alone({ '/': ({ times, response }) => (times === 1 ? void response.destroy() : STOCK) })).records,
    ).toHaveLength(2)
    const { url, requests } = await site({ '/busy': { status: 503 } })
    await expect(read(`${url}/gone`)).rejects.toThrow('404 Not Found')
    await expect(read(`${url}/busy`)).rejects.toThrow('503')
    expect(requests.filter((line) => line !== '/robots.txt')).toEqual(['/gone', '/busy', '/busy', '/busy'])
  })

  test('a Retry-After that is too far off is not waited for, and other sources leave the host alone', async () => {
    const { url, requests } = await site({
      '/': { status: 429, headers: { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() } },
    })
    await expect(read(`${url}/`)).rejects.toThrow('429')
    await expect(read(`${url}/other`)).rejects.toThrow('asked to be left alone for 60 more minutes')
    expect(requests).toEqual(['/robots.txt', '/'])
  })

  test('a POST is not repeated; 303 turns it into a GET, and 307 keeps it', async () => {
    const form = (action) => `<form method=post action=${action}><select name=a><option>1</select></form>`
    const { url, requests } = await site({
      '/a': form('/busy'),
      '/busy': { status: 503 },
      '/b': form('/303'),
      '/303': redirect('/x', 303),
      '/c': form('/307'),
      '/307': redirect('/y', 307),
      '/x': '<p>x',
      '/y': '<p>y',
    })
    await expect(read(`${url}/a`, { form: {} })).rejects.toThrow('503')
    for (const path of ['/b', '/c']) await read(url + path, { form: {} })
    expect(requests.filter((line) => /busy|[xy]$/.test(line))).toEqual(['POST /busy', '/x', 'POST /y'])
  })

  test('a server that never answers is given up on', async () => {
    await expect(alone({ '/': () => undefined }, { timeout: 0.1 })).rejects.toThrow('no answer in 0.1 s')
  })

  test('a cached page is asked for conditionally', async () => {
    const statuses = []
    const { url } = await site({
      '/': ({ headers }) => (
        statuses.push(headers['if-none-match'] ? 304 : 200),
        { status: statuses.at(-1), headers: { etag: '"1"' }, body: statuses.at(-1) === 200 ? STOCK : '' }
      ),
    })
    const options = { follow: false, settings: { cache: scratch().folder } }
    await read(`${url}/`, options)
    expect([(await read(`${url}/`, options)).records.length, statuses]).toEqual([2, [200, 304]])
  })

  test('an interrupt keeps what was read', async () => {
    const interrupt = new AbortController()
    const result = await readSite(
      { '/': STOCK, '/car': (request) => (request.fields.id === '0' ? detailPage(request) : interrupt.abort()) },
      { signal: interrupt.signal },
    )
    expect([result.column('Mileage'), result.warnings]).toEqual([
      [10000, null],
      ['The records may be incomplete: reading was interrupted.'],
    ])
  })
})

describe('where a page may lead', () => {
  test('not from a public site to a private address, nor to a file', async () => {
    const inner = await site({ '/': STOCK })
    const outer = await site({ '/private': redirect(`${inner.url}/`), '/file': redirect('file:///page.html') })
    // The outer server stands in for a public one.
    const resolve = async (url) => [url.startsWith(outer.url) ? '93.184.216.34' : '127.0.0.1']
    const loader = webLoader(
      `${outer.url}/`,
      { ...DEFAULT_SETTINGS, delay: 0, anySite: true },
      new AbortController().signal,
      { resolve },
    )
    await expect(loader.load({ url: `${outer.url}/private` })).rejects.toThrow(
      'a public site may not lead to a private address',
    )
    await expect(loader.load({ url: `${outer.url}/file` })).rejects.toThrow('only to other web pages')
    expect([loader.mayFollow('file:///page.html'), inner.requests]).toEqual([false, []])
    loader.close()
  })

  test('to another site only when asked', async () => {
    const other = await site({ '/car': detailPage })
    const routes = { '/': STOCK.replaceAll('/car?', `${other.url}/car?`) }
    expect((await readSite(routes)).column('Mileage')).toEqual([null, null])
    expect((await readSite(routes, { settings: { anySite: true } })).column('Mileage')).toEqual([10000, 11000])
  })

  test('addresses and sites are told apart', () => {
    expect(
      ['10.1.2.3', '192.168.0.1', '::1', '::ffff:127.0.0.1', 'fe80::1', '0.0.0.0', '93.184.216.34'].map(
        isPrivateAddress,
      ),
    ).toEqual([true, true, true, true, true, true, false])
    expect(
      ['https://www.a.co.uk/', 'https://cars.a.co.uk/', 'https://b.co.uk/', 'https://x.github.io/'].map(siteOf),
    ).toEqual(['a.co.uk', 'a.co.uk', 'b.co.uk', 'x.github.io'])
  })
})

describe('saved pages', () => {
  const detail = (id) => detailPage({ fields: { id } })
  const linking = (...paths) => stockTable(CARS.slice(0, paths.length)).replace(/\/car\?id=(\d)/g, (_, id) => paths[id])

  test('lead to their frames and to files in their own folder, and nowhere else', async () => {
    const { folder } = scratch({
      'own/a.html': '<iframe src="a_files/list.html"></iframe>',
      'own/a_files/list.html': linking('../0.html', '../../1.html', '../link.html'),
      'own/0.html': detail(0),
      '1.html': detail(1),
      '2.html': detail(2),
    })
    symlinkSync(`${folder}/2.html`, `${folder}/own/link.html`)
    const result = await read(`${folder}/own/a.html`)
    expect([result.column('Mileage'), result.warnings]).toEqual([
      [10000, null, null],
      [expect.stringContaining("outside the saved page's folder")],
    ])
  })

  test('a folder with a listing and its own pages gives each record once', () => {
    const { run } = scratch({
      'site/0.html': detail(0),
      'site/1.html': detail(1),
      'site/index.html': linking('0.html', '1.html'),
    })
    const { records } = JSON.parse(run('extract site --ontology car-ads --format json').stdout)
    expect(records).toMatchObject([
      { source: 'site/index.html', Mileage: 10000 },
      { source: 'site/index.html', Mileage: 11000 },
    ])
  })

  test('an MHTML archive is read with its frames', async () => {
    const part = (headers, body) => `--B\r\nContent-Type: text/html\r\n${headers}\r\n\r\n${body}\r\n`
    const archive = `From: <Saved>\r\nContent-Type: multipart/related;\r\n\tboundary="B"\r\n\r\n${part('Content-Transfer-Encoding: quoted-printable\r\nContent-Location: https://dealer.example/', '<iframe src=3D"cid:=\r\nframe-1@mhtml"></iframe>')}${part('Content-Transfer-Encoding: base64\r\nContent-ID: <frame-1@mhtml>', Buffer.from(STOCK.replaceAll('$', '£')).toString('base64'))}--B--`
    expect((await read(`${scratch({ 'a.mhtml': archive }).folder}/a.mhtml`)).lines('Make', 'PriceUnit')).toEqual([
      'Ford | GBP',
      'Honda | GBP',
    ])
  })
})
