/** The parsed page's nodes, and the ways to move among them. Nothing here recurses, so depth costs no stack. */
import type { DefaultTreeAdapterTypes } from 'parse5'

export type Element = DefaultTreeAdapterTypes.Element
export type TextNode = DefaultTreeAdapterTypes.TextNode
export type PageNode = DefaultTreeAdapterTypes.Node
export type ParentNode = DefaultTreeAdapterTypes.ParentNode

export const isElement = (node: PageNode): node is Element => 'tagName' in node
export const isText = (node: PageNode): node is TextNode => node.nodeName === '#text'

export function attribute(element: Element, name: string): string | undefined {
  for (const candidate of element.attrs) if (candidate.name === name) return candidate.value
  return undefined
}

export const hasAttribute = (element: Element, name: string): boolean => attribute(element, name) !== undefined

export const roleOf = (element: Element): string | undefined =>
  attribute(element, 'role')?.trim().toLowerCase().split(/\s+/)[0]

export const childElements = (parent: ParentNode): Element[] => parent.childNodes.filter(isElement)

export function parentElement({ parentNode }: Element): Element | undefined {
  return parentNode && isElement(parentNode) ? parentNode : undefined
}

/** The nearest of the element and its ancestors that passes the test. */
export function closest(element: Element | undefined, test: (element: Element) => boolean): Element | undefined {
  while (element && !test(element)) element = parentElement(element)
  return element
}

export interface Visitor {
  /** Returns false to skip the element's content and its `leave`. */
  enter(element: Element): boolean
  leave?(element: Element): void
  text?(text: string): void
}

/** Visits everything inside `root` in document order. */
export function walk(root: ParentNode, visitor: Visitor): void {
  const parents = [root]
  const positions = [0]
  for (let depth = 0; depth >= 0;) {
    const parent = parents[depth]!
    const node = parent.childNodes[positions[depth]!++]
    if (!node) {
      if (depth-- > 0) visitor.leave?.(parent as Element)
    } else if (isText(node)) {
      visitor.text?.(node.value)
    } else if (isElement(node) && visitor.enter(node)) {
      parents[++depth] = node
      positions[depth] = 0
    }
  }
}

/** The text nodes directly inside an element such as `<style>` or `<title>`. */
export const ownText = (element: Element): string =>
  element.childNodes.map((node) => (isText(node) ? node.value : '')).join('')

/** The XPath that leads to an element from the root of its page. */
export function addressOf(element: Element): string {
  const steps: string[] = []
  for (let node: Element | undefined = element; node; node = parentElement(node)) {
    const { tagName, parentNode } = node
    const namesakes = parentNode ? childElements(parentNode).filter((sibling) => sibling.tagName === tagName) : []
    steps.push(namesakes.length > 1 ? `${tagName}[${namesakes.indexOf(node) + 1}]` : tagName)
  }
  return `/${steps.reverse().join('/')}`
}
