/** The options that govern fetching, the progress line, and Ctrl-C. */
import { InvalidArgumentError, type Command } from 'commander'
import { plural, shorten } from '../src-core/wording'
import type { Engine } from '../src-node/engine'
import { DEFAULT_SETTINGS, type LoadSettings } from '../src-node/loaders/settings'
import { EXIT, tell } from './terminal'

const BAR_WIDTH = 20

export function amount(least: number): (text: string) => number {
  return (text) => {
    if (!(Number(text) >= least) || text.trim() === '')
      throw new InvalidArgumentError(`Expected a number from ${least}.`)
    return Number(text)
  }
}

export function withLoadOptions(command: Command): Command {
  const { maxPages, maxMegabytes, maxMinutes, delay, timeout } = DEFAULT_SETTINGS
  return command
    .optionsGroup('Fetching:')
    .option('--browser', 'load pages in a browser: run their scripts, press "More", use a login')
    .option('--any-site', 'follow links to other sites too')
    .option('--cache <folder>', 'keep fetched pages here, and fetch them again only if they have changed')
    .option('--delay <seconds>', 'between two requests to one host', amount(0), delay)
    .option('--timeout <seconds>', 'for one request', amount(0.1), timeout)
    .option('--max-pages <n>', 'for each source', amount(1), maxPages)
    .option('--max-megabytes <n>', 'for each source', amount(0), maxMegabytes)
    .option('--max-minutes <n>', 'for each source', amount(0), maxMinutes)
    .optionsGroup('Options:')
}

export function loadSettingsFrom(flags: LoadSettings): LoadSettings {
  const { maxPages, maxMegabytes, maxMinutes, delay, timeout, cache, anySite = false, browser = false } = flags
  return { maxPages, maxMegabytes, maxMinutes, delay, timeout, cache, anySite, browser }
}

/** Runs `read` on each source with a progress line. The first Ctrl-C ends the reading and keeps what was read. */
export async function forEachSource<Source>(
  sources: readonly Source[],
  engine: Engine,
  read: (source: Source, done: () => void) => Promise<void>,
): Promise<void> {
  const { stderr } = process
  const clear = (): void => void (stderr.isTTY && stderr.write('\r\x1b[K'))
  let interrupted = false
  const interrupt = (): void => {
    interrupted = true
    clear()
    tell('Stopping, and keeping what was read. Press Ctrl-C again to quit at once.')
    engine.interrupt()
  }
  process.once('SIGINT', interrupt)
  for (const [index, source] of sources.entries()) {
    if (interrupted) break
    const filled = Math.round((BAR_WIDTH * index) / sources.length)
    const bar =
      sources.length > 1
        ? `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${index + 1}/${sources.length} · `
        : ''
    engine.onProgress = ({ pages, url }) => {
      clear()
      if (stderr.isTTY)
        stderr.write(shorten(`${bar}${plural(pages, 'page')} · ${url}`, Math.max(20, stderr.columns - 1)))
    }
    await read(source, clear)
  }
  process.off('SIGINT', interrupt)
  if (interrupted) process.exitCode = EXIT.failed
}
