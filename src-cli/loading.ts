/** The options that govern fetching. */
import { InvalidArgumentError, type Command } from 'commander'
import { messageOf } from '../src-core/common/errors'
import { checkedEncoding } from '../src-core/page/decode'
import { DEFAULT_SETTINGS, type LoadSettings } from '../src-node/loaders/settings'

export function amount(least: number): (text: string) => number {
  return (text) => {
    if (!(Number(text) >= least) || text.trim() === '')
      throw new InvalidArgumentError(`Expected a number from ${least}.`)
    return Number(text)
  }
}

function parseEncoding(label: string): string {
  try {
    return checkedEncoding(label)
  } catch (error) {
    throw new InvalidArgumentError(`${messageOf(error)}.`)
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
    .option(
      '--page-encoding <name>',
      'read pages as in this encoding, such as windows-1251 (default: as each says)',
      parseEncoding,
    )
    .optionsGroup('Options:')
}

export function loadSettingsFrom(flags: LoadSettings): LoadSettings {
  const {
    maxPages,
    maxMegabytes,
    maxMinutes,
    delay,
    timeout,
    cache,
    pageEncoding,
    anySite = false,
    browser = false,
  } = flags
  return { maxPages, maxMegabytes, maxMinutes, delay, timeout, cache, pageEncoding, anySite, browser }
}
