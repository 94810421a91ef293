/** Times, and the peak memory of a whole process. */
import { spawnSync } from 'node:child_process'

export const median = (numbers: readonly number[]): number =>
  numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)]!

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Measures each in turn, round after round, so that a slow spell of the machine falls on all. Gives their medians. */
export async function inTurns(
  rounds: number,
  measures: readonly (() => number | Promise<number>)[],
): Promise<number[]> {
  const results = measures.map((): number[] => [])
  for (let round = 0; round < rounds; round++)
    for (const [at, measure] of measures.entries()) results[at]!.push(await measure())
  return results.map(median)
}

const TELLS_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`

interface Outcome {
  milliseconds: number
  megabytes: number
  status: number | null
  stderr: string
}

function measured(before: readonly string[], args: readonly string[], timeout?: number): Outcome {
  const [program, ...rest] = [...before, process.execPath, '--import', TELLS_PEAK, ...args]
  const start = performance.now()
  const { status, stderr } = spawnSync(program!, rest, {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout,
  })
  const megabytes = Number(/peak (\d+)\s*$/.exec(stderr)?.[1]) / 1024
  return { milliseconds: performance.now() - start, megabytes, status, stderr }
}

/** `cores` are those that it may use, as `taskset` names them. */
export function wholeProcess(args: readonly string[], cores?: string): Outcome {
  const outcome = measured(cores ? ['taskset', '-c', cores] : [], args)
  if (outcome.status !== 0) throw new Error(`${args.join(' ')} failed: ${outcome.stderr.slice(-500)}`)
  return outcome
}

/** The cap on memory is on each thread's heap. */
export const capped = (args: readonly string[], cap: { megabytes: number; seconds: number }): Outcome =>
  measured([], [`--max-old-space-size=${cap.megabytes}`, ...args], cap.seconds * 1000)
