/** The values that JavaScript source spells out. It is parsed, and never run. */
import { parseExpressionAt, type AnyNode, type CallExpression } from 'acorn'
import { newBranch } from './tree'

type Names = ReadonlyMap<string, unknown>

export const SCRIPT_SYNTAX = {
  ecmaVersion: 'latest',
  allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
} as const

/** `JSON.parse("…")`, or a function that only returns a literal in which its arguments stand for values. */
function valueOfCall({ callee, arguments: given }: CallExpression, names: Names): unknown {
  if (callee.type === 'FunctionExpression') {
    const returned = callee.body.body.find((statement) => statement.type === 'ReturnStatement')?.argument
    const bound = callee.params.flatMap((param, at) =>
      param.type === 'Identifier' ? [[param.name, given[at] && valueOf(given[at], names)] as const] : [],
    )
    return returned?.type === 'ObjectExpression' ? valueOf(returned, new Map(bound)) : undefined
  }
  const isParse =
    callee.type === 'MemberExpression' && callee.object.type === 'Identifier' && callee.object.name === 'JSON'
  return isParse && given[0] ? valueOf(given[0], names) : undefined
}

/** Undefined for whatever it would take running to know. */
export function valueOf(node: AnyNode, names: Names = new Map()): unknown {
  switch (node.type) {
    case 'Literal':
      return node.regex || node.bigint ? undefined : /^\d{16,}$/.test(node.raw!) ? node.raw : node.value
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? node.quasis[0]!.value.cooked : undefined
    case 'Identifier':
      return names.get(node.name)
    case 'UnaryExpression': {
      const value = valueOf(node.argument, names)
      return typeof value !== 'number'
        ? undefined
        : node.operator === '-'
          ? -value
          : node.operator === '!'
            ? !value
            : undefined
    }
    case 'ArrayExpression':
      return node.elements.map((element) => element && valueOf(element, names))
    case 'ObjectExpression': {
      const branch = newBranch()
      for (const property of node.properties)
        if (property.type === 'Property' && !property.computed)
          branch[property.key.type === 'Identifier' ? property.key.name : String(valueOf(property.key))] = valueOf(
            property.value,
            names,
          )
      return branch
    }
    case 'CallExpression':
      return valueOfCall(node, names)
    default:
      return undefined
  }
}

export function literalAt(source: string, start: number): { value: unknown; end: number } | undefined {
  try {
    const node = parseExpressionAt(source, start, SCRIPT_SYNTAX)
    return { value: valueOf(node.type === 'SequenceExpression' ? node.expressions[0]! : node), end: node.end }
  } catch {
    return undefined
  }
}

/** `JSON.parse` would round it, and two ids could become one. */
export const hasLongInteger = (json: string): boolean => /[:[,]\s*\d{16,}\s*[,}\]]/.test(json)

/** JSON as pages have it: also with comments, trailing commas, single quotes and line breaks in strings. */
export function looseJson(text: string): unknown {
  try {
    return (hasLongInteger(text) && literalAt(text, 0)?.value) || JSON.parse(text)
  } catch {
    return literalAt(text.replace(/^\s*(\/\/\s*)?(<!--|<!\[CDATA\[)|^\s*\/\/.*$/gm, '').replace(/\p{Cc}/gu, ' '), 0)
      ?.value
  }
}

export const looksLikeJson = (text: string): boolean => /^\s*(\[\s*)?\{\s*["'\w]/.test(text) && /[}\]]\s*$/.test(text)
