// The last step of the command's build: runs the samples in the worker, and has it save the code that V8 compiled for them.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { root } from './shell.mjs'

const worker = new Worker(join(root, 'dist', 'start.cjs'), { workerData: new SharedArrayBuffer(64) })
const setup = { ontologyPath: join(root, 'ontologies', 'car-ads.onto') }

/**
 * @param {string} job
 * @param {unknown[]} args
 * @returns {Promise<void>}
 */
const perform = (job, ...args) =>
  new Promise((resolve, reject) => {
    worker.on('message', ({ kind, message }) =>
      kind === 'done' ? resolve() : kind === 'failed' && reject(new Error(message)),
    )
    worker.postMessage({ job, args })
  })

for (const name of readdirSync(join(root, 'samples')).filter((file) => file.endsWith('.html')))
  await perform('extract', { name: join(root, 'samples', name) }, setup, { values: 'canonical' })
worker.postMessage('keep code')
await perform('schema', setup)
await worker.terminate()
