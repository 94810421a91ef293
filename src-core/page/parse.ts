/** HTML5 parsing with the standard's error recovery, a limit on nesting, and an eye for a page that was cut off. */
import { defaultTreeAdapter, parse } from 'parse5'
import { InputError } from '../errors'
import { LIMITS } from '../limits'
import { grouped } from '../wording'
import type { Element, ParentNode } from './nodes'

export interface ParsedPage {
  document: ParentNode
  /** The table cells, rows and tables that were still open where the text ended, outermost first. */
  unfinished: Element[]
}

const TABLE_PARTS = new Set(['table', 'tr', 'td', 'th'])

export function parseHtml(html: string): ParsedPage {
  const open: Element[] = []
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(element) {
      if (open.push(element) <= LIMITS.nesting) return
      throw new InputError(`<${element.tagName}> elements are nested more than ${grouped(LIMITS.nesting)} deep`)
    },
    onItemPop(element) {
      if (open.at(-1) === element) open.pop()
      else if (open.includes(element)) open.splice(open.lastIndexOf(element), 1)
    },
  }
  // No script runs here, so <noscript> shows its content.
  const document = parse(html, { treeAdapter, scriptingEnabled: false })
  const closed = /<\/(body|html)\s*>/i.test(html.slice(-2048))
  return { document, unfinished: closed ? [] : open.filter(({ tagName }) => TABLE_PARTS.has(tagName)) }
}
