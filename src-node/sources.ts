/** Turns what a user names as sources into pages: files, the pages in folders, and standard input. */
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { InputError } from '../src-core/errors'
import { isFolder, readBytes, readStream, withPlainErrors } from './files'

export interface Source {
  /** As the user gave it. */
  name: string
  /** The page itself, if it is not to be had from that name. */
  content?: Uint8Array | string
  /** The encoding that came with them. */
  charset?: string
}

const STANDARD_INPUT = '-'
export const PAGE_EXTENSIONS = ['html', 'htm', 'xhtml', 'shtml', 'mhtml', 'mht', 'asp', 'aspx', 'php', 'jsp', 'cfm']

const PAGE_FILE = new RegExp(`\\.(${PAGE_EXTENSIONS.join('|')})$`, 'i')
/** Hidden entries, and the folder of pictures and frames that a browser saves beside a page. */
const PASSED_OVER = /^\.|_files$/
const naturalOrder = new Intl.Collator('en', { numeric: true }).compare

function pagesIn(folder: string): string[] {
  return withPlainErrors(() => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !PASSED_OVER.test(name))
    .sort((a, b) => naturalOrder(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name)
      return entry.isDirectory() ? pagesInOrItself(path, []) : PAGE_FILE.test(entry.name) ? path : []
    })
}

/** A folder that cannot be listed stands for itself, so that reading it reports the cause in its turn. */
function pagesInOrItself(folder: string, ifEmpty: string[]): string[] {
  try {
    const pages = pagesIn(folder)
    return pages.length > 0 ? pages : ifEmpty
  } catch {
    return [folder]
  }
}

export async function listSources(names: readonly string[]): Promise<Source[]> {
  const content = names.includes(STANDARD_INPUT) ? await readStream(process.stdin) : undefined
  return names.flatMap((name): Source[] => {
    if (name === STANDARD_INPUT) return [{ name, content }]
    return (isFolder(name) ? pagesInOrItself(name, [name]) : [name]).map((path) => ({ name: path }))
  })
}

export const isWebAddress = (url: string): boolean => /^https?:\/\//i.test(url)

export const pathOfSource = ({ name }: Source): string =>
  name.startsWith('file://') && URL.canParse(name) ? fileURLToPath(name) : name

/** For a source that is no web address, and has no content. */
export function readSource(source: Source): Uint8Array {
  if (isFolder(source.name)) {
    pagesIn(source.name)
    throw new InputError('the folder holds no HTML files')
  }
  return readBytes(pathOfSource(source))
}
