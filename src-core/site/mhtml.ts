/** The parts of a page saved as one file (RFC 2557), each under the address that it had. */
import { InputError } from '../errors'
import type { LoadedPage } from './loader'

const CHUNK = 8192

function latin1(bytes: Uint8Array): string {
  let text = ''
  for (let start = 0; start < bytes.length; start += CHUNK)
    text += String.fromCharCode(...bytes.subarray(start, start + CHUNK))
  return text
}

function splitPart(part: string): { header(name: string): string; body: string } {
  const [head = ''] = part.split(/\r?\n\r?\n/, 1)
  const unfolded = head.replace(/\r?\n[ \t]+/g, ' ')
  const header = (name: string): string => new RegExp(`^${name}: *(.*)`, 'im').exec(unfolded)?.[1]!.trim() ?? ''
  return { header, body: part.slice(head.length).replace(/^\r?\n\r?\n/, '') }
}

function decodeBody(body: string, encoding: string): Uint8Array {
  const unquoted = (): string =>
    body.replace(/=\r?\n/g, '').replace(/=([\dA-F]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
  const fromBase64 = (): string => atob(body.replace(/[^A-Za-z\d+/]/g, '').replace(/^((?:.{4})*).$/s, '$1'))
  const text = /base64/i.test(encoding) ? fromBase64() : /quoted-printable/i.test(encoding) ? unquoted() : body
  return Uint8Array.from(text, (character) => character.charCodeAt(0))
}

export function isArchive(bytes: Uint8Array): boolean {
  const start = latin1(bytes.subarray(0, 2048))
  return /^[\w-]+:/.test(start) && /^Content-Type: *multipart\/related/im.test(start)
}

/** The page itself comes first. A part that has both an address and a content id is listed under each. */
export function archiveParts(bytes: Uint8Array): LoadedPage[] {
  const { header, body } = splitPart(latin1(bytes))
  const boundary = /boundary="?([^";]+)/i.exec(header('Content-Type'))?.[1]
  const parts = (boundary ? body.split(`--${boundary}`).slice(1) : []).map((part) =>
    splitPart(part.replace(/^\r?\n/, '')),
  )
  const wanted = parts.filter((part) => /^(text\/html|image\/)/i.test(part.header('Content-Type')))
  if (!/html/i.test(wanted[0]?.header('Content-Type') ?? '')) throw new InputError('the archive holds no web page')
  return wanted.flatMap((part) => {
    const content = decodeBody(part.body, part.header('Content-Transfer-Encoding'))
    const charset = /charset="?([\w-]+)/i.exec(part.header('Content-Type'))?.[1]
    const addresses = [part.header('Content-Location'), `cid:${part.header('Content-ID').replace(/^<|>$/g, '')}`]
    return addresses.filter((url) => URL.canParse(url)).map((url) => ({ url: new URL(url).href, content, charset }))
  })
}
