// Runs other programs for the set-up scripts. These run before `npm ci`, so they use Node's own modules only.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))
export const isRootUser = process.getuid?.() === 0

/**
 * Runs a program in the project's folder, showing its output, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] further environment variables
 * @returns {void}
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    shell: process.platform === 'win32' && program === 'npm',
  })
  if (status !== 0) throw new Error(`"${[program, ...args].join(' ')}" failed: ${error?.message ?? `exit ${status}`}`)
}

/**
 * What a program prints, or null if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | null}
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: 'utf8', timeout: 600_000 })
  return status === 0 ? stdout : null
}

/**
 * Runs a script's body, and reports a failure as one line.
 * @param {() => void} body
 * @returns {void}
 */
export function main(body) {
  try {
    body()
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exit(1)
  }
}
