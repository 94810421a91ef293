/** What a page says, in any way, that may be a value of the one thing that it is about. */
import type { Box } from '../../page/boxes'
import type { Element } from '../../page/nodes'
import type { Measures } from '../../structure/evidence/measures'

/** `schema` is data in the words of schema.org, `data` is a site's own, and `title` is the page's `<title>`. */
export type Origin = 'shown' | 'schema' | 'meta' | 'data' | 'attribute' | 'address' | 'title' | 'assumed'

export interface Statement {
  text: string
  origin: Origin
  /** What the page calls it: a label, or the keys down to a property. Empty if nothing does. */
  label: string
  /** The short texts beside it, which may be its label or may be other values. */
  before: string
  after: string
  /** The words of the classes and ids around it, the nearest first. */
  marks: readonly string[]
  /** The names of its column, by which it is found on the site's other pages: that of its label or its place, then that by both or by the text before it. */
  names: readonly string[]
  node: Element | undefined
  /** For what is shown: the smallest box that holds it. */
  box: Box | undefined
  /** How and where it is set, told with no ontology. */
  measures: Measures
}

type Said = Pick<Statement, 'text' | 'origin' | 'names'> & Partial<Statement>

/** With every field from the start, all statements have one shape, which is much faster to read. */
export function statementOf(said: Said): Statement {
  const { text, origin, names, label = '', before = '', after = '', marks = [], node, box, measures = {} } = said
  return { text, origin, label, before, after, marks, names, node, box, measures }
}

/** Gives a name as it is the first time, and with a number after that. */
export function numbering(): (name: string) => string {
  const uses = new Map<string, number>()
  return (name) => {
    const copy = (uses.get(name) ?? 0) + 1
    uses.set(name, copy)
    return copy > 1 ? `${name} ${copy}` : name
  }
}
