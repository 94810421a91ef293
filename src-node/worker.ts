/** The thread in which the engine runs, for the command and the app alike. */
import { parentPort, workerData } from 'node:worker_threads'
import { InputError } from '../src-core/errors'
import { watchPatterns, type Pattern } from '../src-core/recognize/pattern'
import { shorten } from '../src-core/wording'
import { createJobs } from './jobs'
import { INTERRUPT, PROBE, type JobRequest, type WorkerMessage } from './protocol'

const send = (message: WorkerMessage): void => parentPort!.postMessage(message)
const probe = new Int32Array(workerData as SharedArrayBuffer)
const ids = new WeakMap<Pattern, number>()
let lastId = 0

function introduce(pattern: Pattern): number {
  ids.set(pattern, ++lastId)
  send({ kind: 'pattern', id: lastId, description: `"${shorten(pattern.source, 80)}" at ${pattern.origin}` })
  return lastId
}

watchPatterns({
  started(pattern) {
    probe[PROBE.pattern] = ids.get(pattern) ?? introduce(pattern)
    probe[PROBE.run]!++
  },
  finished() {
    probe[PROBE.pattern] = 0
  },
})

let interrupt = new AbortController()
const jobs = createJobs(() => ({
  signal: interrupt.signal,
  report: (progress) => send({ kind: 'progress', progress }),
}))

async function perform({ job, args }: JobRequest): Promise<void> {
  interrupt = new AbortController()
  try {
    send({ kind: 'done', result: await (jobs[job] as (...args: unknown[]) => unknown)(...args) })
  } catch (error) {
    probe[PROBE.pattern] = 0
    const { message, stack } = error as Error
    send({
      kind: 'failed',
      message: (process.env.TABLEWRIGHT_DEBUG && stack) || message,
      expected: error instanceof InputError,
    })
  }
}

parentPort!.on('message', (message: JobRequest | typeof INTERRUPT) =>
  message === INTERRUPT ? interrupt.abort() : void perform(message),
)
