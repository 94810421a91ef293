/** A page, decoded and parsed: where every reading of a source begins. */
import { InputError } from '../common/errors'
import { refuseOversized } from '../common/limits'
import { CONCEALED, lookOf } from './appearance'
import { curtainsOn } from './curtain'
import { decodePage } from './decode'
import { markupForJson } from './json-source'
import { ownText, type Element, type ParentNode } from './nodes'
import { parseHtml } from './parse'
import { savedFromIn } from './saved-from'
import { cascade } from './styles'

export interface Page {
  document: ParentNode
  title: string
  /** That of its bytes. */
  encoding: string
  /** Its `Refresh` header. */
  refresh: string | undefined
  /** The address that a browser noted when it saved the page. */
  savedFrom: string | undefined
  /** It is JSON, and has no markup of its own. */
  isData: boolean
  /** The row in which the file ends, if it was cut off there. Its last value may be half of one. */
  cutRow: Element | undefined
  /** It seems to have been cut off. */
  truncated: boolean
  /** The `Look` bits of an element itself, without its ancestors'. */
  look(element: Element): number
  /** False if nothing in it can be hidden. */
  mayHide: boolean
  warnings: string[]
}

export interface PageInput {
  /** The page's bytes, or its text if something else has decoded it. */
  content: Uint8Array | string
  /** The charset of the HTTP Content-Type header, if the page came with one. */
  charset?: string
  refresh?: string | undefined
}

export function readPage({ content, charset, refresh }: PageInput): Page {
  refuseOversized(content.length)
  const { text, encoding, warnings } =
    typeof content === 'string'
      ? { text: content, encoding: 'UTF-8', warnings: [] as string[] }
      : decodePage(content, charset)
  if (!/\S/.test(text)) throw new InputError('the file is empty')
  const json = markupForJson(text)
  if (!json && !/<[a-z!]/i.test(text)) warnings.push('The file holds no HTML tags: it is plain text, not a web page.')

  const { document, unfinished, heads, hosts, mayHide } = parseHtml(json ?? text)
  const cutRow = unfinished.at(-1)?.tagName === 'table' ? undefined : unfinished.findLast((e) => e.tagName === 'tr')
  const truncated = unfinished.length > 0 || (!json && /<[a-z/][^<>]*$/i.test(text.slice(-1024)))
  if (unfinished.length > 0) {
    const loss = cutRow ? 'Its unfinished last row is left out.' : 'Rows may be missing.'
    warnings.push(`The file ends in the middle of a table: it looks truncated. ${loss}`)
  } else if (truncated) {
    warnings.push('The file ends in the middle of a tag: it looks truncated.')
  }

  const sheets = [...heads.filter(({ tagName }) => tagName === 'style'), ...hosts.keys()]
  const title = heads.find(({ tagName }) => tagName === 'title')
  const styleOf = cascade(document, sheets, hosts)
  const look = (element: Element): number => (element.look ??= lookOf(element, styleOf(element)))
  for (const curtain of mayHide || sheets.length > 0 ? curtainsOn(document, look) : [])
    curtain.look = look(curtain) & ~CONCEALED
  return {
    ...{ document, encoding, refresh, cutRow, truncated, warnings, mayHide: mayHide || sheets.length > 0 },
    title: title ? ownText(title).replace(/\s+/g, ' ').trim() : '',
    isData: json !== undefined,
    savedFrom: savedFromIn(text),
    look,
  }
}
