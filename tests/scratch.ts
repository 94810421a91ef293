import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

export const COMMAND = fileURLToPath(new URL('../dist/cli.js', import.meta.url))

/** A folder with these files, in which the built command can be run. It goes when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tablewright-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  function run(line, input) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...line.split(' ').filter(Boolean)], {
      cwd: folder,
      input,
      encoding: 'utf8',
      timeout: 50_000,
    })
    return { status, stdout, stderr }
  }
  return { folder, run, read: (name) => readFileSync(join(folder, name), 'utf8') }
}
