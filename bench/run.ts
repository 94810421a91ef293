/** `npm run bench`: `extract` beside its peers at two sizes. Fails if ten times the rows cost more than twelve times as much. */
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import type { Measurement, Tool } from './measure'

const TOOLS: readonly Tool[] = ['extract', 'parse5', 'tabletojson']
const [SMALL, LARGE] = [2_000, 20_000]
const MAX_GROWTH = 12

function measure(tool: Tool, rows: number): Measurement {
  const script = fileURLToPath(new URL('measure.js', import.meta.url))
  return JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', script, tool, String(rows)], { encoding: 'utf8' }),
  ) as Measurement
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`)
console.log(
  '| tool | 2,000 rows | 20,000 rows | time × | held, 2,000 | held, 20,000 | memory × |\n| --- | --- | --- | --- | --- | --- | --- |',
)
for (const tool of TOOLS) {
  const [small, large] = [measure(tool, SMALL), measure(tool, LARGE)]
  const [time, memory] = [large.milliseconds / small.milliseconds, large.megabytes / small.megabytes]
  const times = [small, large].map(({ milliseconds }) => `${milliseconds.toFixed(0)} ms`)
  const sizes = [small, large].map(({ megabytes }) => `${megabytes.toFixed(1)} MB`)
  console.log(`| ${[tool, ...times, time.toFixed(1), ...sizes, memory.toFixed(1)].join(' | ')} |`)
  if (tool === 'extract' && Math.max(time, memory) > MAX_GROWTH) process.exitCode = 1
}
if (process.exitCode) console.error(`\nextract grows by more than ${MAX_GROWTH} times.`)
