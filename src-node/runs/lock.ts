/**
 * One run of a project at a time. Each runner first leaves a note and then looks for others, so two can never both
 * find none. The note of a runner that was killed is passed over.
 */
import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { digest } from '../../src-core/digest'
import { InputError } from '../../src-core/errors'
import { withPlainErrors } from '../files'
import { PLACES } from '../project/format'

const BEAT_MS = 5000
/** A process id can be used again, and means nothing on another machine. So a note must also be kept fresh. */
const STALE_MS = 60_000
const [RETRY_MS, TRIES] = [100, 4]

export class RunUnderWay extends InputError {}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** With `wait`, it waits for another run to end, until that signal aborts. Returns the step that releases the lock. */
export async function lockRuns(project: string, wait?: AbortSignal): Promise<() => void> {
  const [folder, machine] = [join(project, PLACES.runLock), digest(hostname())]
  const own = `${machine}.${process.pid}.${randomUUID()}`
  const remove = (name: string): void => rmSync(join(folder, name), { force: true })

  function isLive(name: string): boolean {
    const [host, pid] = name.split('.')
    const age = Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0)
    if (age < STALE_MS && (host !== machine || exists(Number(pid)))) return true
    remove(name)
    return false
  }

  function rival(): string | undefined {
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, own), '')
    return readdirSync(folder).find((name) => name !== own && isLive(name))
  }

  for (let tried = 1, other; (other = withPlainErrors(rival, `cannot write ${folder}: `)); tried++) {
    remove(own)
    const where = other.startsWith(machine) ? `process ${other.split('.')[1]}` : 'on another machine'
    if (wait ? wait.aborted : tried === TRIES)
      throw new RunUnderWay(`another run of this project is under way (${where})`)
    // Two that came at the same moment both step back, for different times.
    await setTimeout(RETRY_MS * (1 + Math.random()))
  }
  const beat = setInterval(() => {
    try {
      utimesSync(join(folder, own), new Date(), new Date())
    } catch {
      // It was taken for stale, as after the machine slept. The database refuses a run that another has overtaken.
    }
  }, BEAT_MS).unref()
  return () => {
    clearInterval(beat)
    remove(own)
  }
}
