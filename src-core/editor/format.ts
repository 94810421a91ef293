/** Evens out an ontology's indentation and spacing. Line breaks and comments stay where the author put them. */
import { groupBy } from '../collections'
import type { Token } from '../ontology/tokens'
import { compare, readDocument, type OntologyDocument } from './document'

const INDENT = 2

const isMark = (token: Token | undefined, marks: string): boolean =>
  token?.kind === 'mark' && marks.includes(token.text)
const isTight = (left: Token, right: Token): boolean => isMark(left, '[:') || isMark(right, ']:;,')

/** The tokens of a line in one text, and where each begins in it. */
function joined(tokens: readonly Token[], line: string): { text: string; starts: number[] } {
  const starts: number[] = []
  let text = ''
  tokens.forEach((token, index) => {
    if (index > 0 && !isTight(tokens[index - 1]!, token)) text += ' '
    starts.push(text.length)
    text += line.slice(token.place.column - 1, token.place.column - 1 + token.length)
  })
  return { text, starts }
}

/** A clause that goes on is aligned with its first pattern or brace; within braces, with their first part. */
function indentOf(first: Token, { syntax, tokens }: OntologyDocument, columns: ReadonlyMap<Token, number>): number {
  const clause = syntax.frames
    .flatMap(({ clauses }) => clauses)
    .find(({ start, end }) => compare(start.place, first.place) <= 0 && compare(first.place, end.place) <= 0)
  if (!clause) return 0
  const before = tokens.filter(
    ({ place }) => compare(clause.start.place, place) <= 0 && compare(place, first.place) < 0,
  )
  if (before.length === 0) return INDENT
  const brace = before.findLast((token) => isMark(token, '{}'))
  if (isMark(brace, '{')) return columns.get(brace!)! + (isMark(first, '}') ? 0 : 2)
  const lead = before.find(({ kind }) => kind !== 'word')
  return lead ? columns.get(lead)! : INDENT + before.map(({ text }) => `${text} `).join('').length
}

/** A text with errors is left as it is. */
export function formatOntology(source: string): string {
  const document = readDocument(source)
  if (document.hasErrors) return source
  const byLine = groupBy(document.tokens, ({ place }) => place.line)
  const columns = new Map<Token, number>()
  const lines = document.lines.map((line, y) => {
    const tokens = byLine.get(y + 1)
    if (!tokens) return line.trimEnd()
    const last = tokens.at(-1)!
    const comment = line.slice(last.place.column - 1 + last.length).trim()
    const [{ text, starts }, indent] = [joined(tokens, line), indentOf(tokens[0]!, document, columns)]
    tokens.forEach((token, index) => columns.set(token, indent + starts[index]!))
    const losesComment = line.replace(/\s/g, '') !== (text + comment).replace(/\s/g, '')
    return losesComment ? line.trimEnd() : `${' '.repeat(indent)}${text}${comment && ` ${comment}`}`
  })
  // A comment on a line of its own goes with the code below it.
  for (let y = lines.length - 2; y >= 0; y--)
    if (!byLine.has(y + 1) && /^\s*(\/\/|#)/.test(lines[y]!) && lines[y + 1] !== '')
      lines[y] = /^ */.exec(lines[y + 1]!)![0] + lines[y]!.trim()
  return `${lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()}\n`.replaceAll('\n', source.includes('\r\n') ? '\r\n' : '\n')
}
