import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { onTestFinished } from 'vitest'
import { COMMAND, scratch } from '../scratch'
import { serve } from '../server'

/** A site whose `pages` a test may replace. It answers conditional requests, and counts the bodies that it sends. */
export async function liveSite(pages) {
  const site = { pages, sent: 0 }
  const answer = (path) => async (request) => {
    const page = await (typeof site.pages[path] === 'function' ? site.pages[path](request) : site.pages[path])
    if (typeof page !== 'string') return page ?? { status: 404 }
    const etag = `"${createHash('sha1').update(page).digest('hex')}"`
    if (request.headers['if-none-match'] === etag) return { status: 304 }
    site.sent++
    return { body: page, headers: { etag } }
  }
  const server = await serve(new Proxy({}, { get: (_, path) => answer(path) }))
  onTestFinished(server.close)
  return Object.assign(site, server)
}

/** A folder in which the command runs beside the test's own server. */
export function workplace(files) {
  const place = scratch(files)
  function start(...args) {
    const child = spawn(process.execPath, [COMMAND, ...args], { cwd: place.folder })
    const result = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (result[name] += chunk))
    onTestFinished(() => child.kill('SIGKILL'))
    return {
      child,
      result,
      ended: new Promise((resolve) => child.on('close', (status) => resolve({ ...result, status }))),
    }
  }
  const call = (...args) => start(...args).ended
  /** A run of the project p, with its changes as lines. */
  async function runProject(...args) {
    const { status, stdout, stderr } = await call('run', 'p', '--delay', '0', '--format', 'json', ...args)
    if (!stdout) throw new Error(stderr)
    const report = JSON.parse(stdout)
    return { ...report, status, lines: report.changes.map(lineOf) }
  }
  return { ...place, start, call, runProject }
}

export const lineOf = ({ kind, title, changes = [] }) =>
  [kind, title, ...changes.map(({ attribute, from, to }) => `${attribute} ${from}>${to}`)].join(' ')
