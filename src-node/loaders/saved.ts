/** Loaders for pages on disk. A saved page leads only to files in its own folder; an archive, only to its own parts. */
import { realpathSync } from 'node:fs'
import { dirname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { InputError } from '../../src-core/errors'
import type { LoadedPage } from '../../src-core/site/loader'
import { archiveParts, isArchive } from '../../src-core/site/mhtml'
import { isWithin, readBytes, withPlainErrors } from '../files'
import { isWebAddress, type Source } from '../sources'
import type { OpenLoader } from './settings'

function fromMemory(pages: readonly LoadedPage[]): OpenLoader {
  const find = (url: string): LoadedPage | undefined => pages.find((page) => page.url === url)
  return { start: pages[0]!.url, mayFollow: (url) => find(url) !== undefined, load: async ({ url }) => find(url)! }
}

function pathOf(url: string): string | undefined {
  try {
    return fileURLToPath(url)
  } catch {
    return undefined
  }
}

/** For a page that comes from no file, and leads nowhere. */
export function givenLoader({ name, content, charset }: Source & Pick<LoadedPage, 'content'>): OpenLoader {
  if (typeof content !== 'string' && isArchive(content)) return fromMemory(archiveParts(content))
  return fromMemory([{ url: isWebAddress(name) && URL.canParse(name) ? name : 'about:blank', content, charset }])
}

export function savedLoader(content: Uint8Array, path: string): OpenLoader {
  if (isArchive(content)) return fromMemory(archiveParts(content))
  const start = pathToFileURL(path).href
  const folder = dirname(fileURLToPath(start))
  return {
    start,
    mayFollow(url) {
      const path = pathOf(url)
      return path !== undefined && isWithin(folder, path)
    },
    async load({ url, from, body }) {
      if (from === undefined) return { url, content }
      if (body !== undefined) throw new InputError('a saved page cannot send a form')
      const real = withPlainErrors(() => realpathSync(pathOf(url)!))
      if (!isWithin(realpathSync(folder), real)) throw new InputError("it is outside the saved page's folder")
      return { url, content: readBytes(real) }
    },
  }
}
