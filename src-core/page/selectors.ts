/** CSS selectors, matched against the parsed page. */
import { compile, type Options } from 'css-select'
import { AttributeAction, parse, SelectorType, type Selector } from 'css-what'
import { sum } from '../collections'
import { attribute, hasAttribute, isElement, type Element, type PageNode } from './nodes'

export interface CompiledSelector {
  /** `#id`, `.class`, a tag name or `*`: something that every matching element has. */
  key: string
  specificity: number
  matches(element: Element): boolean
}

const childrenOf = (node: PageNode | null): PageNode[] => (node && 'childNodes' in node ? node.childNodes : [])

const adapter: NonNullable<Options<PageNode, Element>['adapter']> = {
  isTag: isElement,
  getAttributeValue: attribute,
  hasAttrib: hasAttribute,
  getChildren: childrenOf,
  getName: ({ tagName }) => tagName,
  getParent: ({ parentNode }) => parentNode,
  getSiblings: (node) => childrenOf('parentNode' in node ? node.parentNode : null),
  getText: (node) => ('value' in node ? node.value : childrenOf(node).map(adapter.getText).join('')),
  removeSubsets: (nodes) => nodes,
}

function keyOf(part: Selector): string | undefined {
  if (part.type === SelectorType.Tag) return part.name.toLowerCase()
  if (part.type !== SelectorType.Attribute) return undefined
  if (part.name === 'id' && part.action === AttributeAction.Equals) return `#${part.value}`
  return part.name === 'class' && part.action === AttributeAction.Element ? `.${part.value}` : undefined
}

function specificityOf(part: Selector): number {
  if (part.type === SelectorType.Tag) return 1
  if (part.type === SelectorType.Attribute) return keyOf(part)?.startsWith('#') ? 1e6 : 1e3
  if (part.type !== SelectorType.Pseudo || part.name === 'where') return 0
  return Array.isArray(part.data) ? Math.max(...part.data.map((inner) => sum(inner.map(specificityOf)))) : 1e3
}

const SIMPLE = new Set([SelectorType.Tag, SelectorType.Attribute, SelectorType.Pseudo, SelectorType.Universal])

function compileOne(parts: Selector[]): CompiledSelector[] {
  const subject = parts.slice(parts.findLastIndex(({ type }) => !SIMPLE.has(type)) + 1)
  const key = subject.map(keyOf).findLast(Boolean) ?? '*'
  const specificity = sum(parts.map(specificityOf))
  try {
    return [{ key, specificity, matches: compile<PageNode, Element>([parts], { adapter }) }]
  } catch {
    // A pseudo-element, or a state such as :focus, which no element of a saved page is in.
    return []
  }
}

/** The selectors of a comma-separated list. Like a browser, it passes over a list that it cannot read. */
export function compileSelectors(selectorList: string): CompiledSelector[] {
  try {
    return parse(selectorList).flatMap(compileOne)
  } catch {
    return []
  }
}

/** The keys under which an element's selectors are filed. */
export function keysOf(element: Element): string[] {
  const keys = ['*', element.tagName]
  for (const { name, value } of element.attrs) {
    if (name === 'id') keys.push(`#${value}`)
    else if (name === 'class') for (const className of value.split(/\s+/)) keys.push(`.${className}`)
  }
  return keys
}
