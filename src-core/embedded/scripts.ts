/** Data in scripts: JSON blocks, literals in code, and the forms in which Next.js and Nuxt send their state. */
import { parse, type AnyNode } from 'acorn'
import { unflatten } from 'devalue'
import { groupBy } from '../common/collections'
import { attribute, ownText, type Element } from '../page/nodes'
import { isJsonLd } from './json-ld'
import { hasLongInteger, literalAt, looksLikeJson, looseJson, SCRIPT_SYNTAX, valueOf } from './literals'
import { isBranch, type Tree } from './tree'

const HOLDS_DATA = /\{\s*\\*["']?[\w@$-]+\\*["']?\s*:/
const FLIGHT = /^\s*\(?self\.__next_f\b/
const SHORTEST_LITERAL = 40
const NUXT_WRAPPERS =
  'Reactive ShallowReactive Ref ShallowRef EmptyRef EmptyShallowRef NuxtError Island skipHydrate'.split(' ')

const isNode = (value: unknown): value is AnyNode => isBranch(value) && typeof value.type === 'string'

/** The outermost literals of a program. */
function literalsUnder(program: AnyNode): unknown[] {
  const [values, waiting] = [[] as unknown[], [program]]
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.end - node.start < SHORTEST_LITERAL) continue
    const value = valueOf(node)
    if (value !== undefined) values.push(value)
    else
      for (const part of Object.values(node).reverse() as unknown[])
        for (const one of Array.isArray(part) ? part.toReversed() : [part]) if (isNode(one)) waiting.push(one)
  }
  return values
}

/** An error in a script costs only the statement that it is in. */
function literalsAfterSigns(source: string): unknown[] {
  const [values, opening] = [[] as unknown[], /[=(]\s*(?=\{\s*["']|\[\s*\{)/g]
  for (let failures = 0; failures < 20 && opening.test(source);) {
    const found = literalAt(source, opening.lastIndex)
    if (!found) failures++
    else [opening.lastIndex, values[values.length]] = [found.end, found.value]
  }
  return values
}

/** The largest scripts only assign JSON to a name, which JSON's own parser reads many times as fast. */
function assignedJson(source: string): unknown {
  const [opening] = /^[\w$\s.[\]'"]{1,100}=\s*(?=\[?\{")/.exec(source) ?? []
  try {
    return (
      opening &&
      !hasLongInteger(source) &&
      JSON.parse(
        source
          .slice(opening.length)
          .trimEnd()
          .replace(/(?<=[}\]]);$/, ''),
      )
    )
  } catch {
    return undefined
  }
}

function literalsIn(source: string): unknown[] {
  const assigned = assignedJson(source)
  if (assigned) return [assigned]
  try {
    return literalsUnder(parse(source, SCRIPT_SYNTAX))
  } catch {
    return literalsAfterSigns(source)
  }
}

/** Nuxt writes its state as one flat array, whose objects hold the places of their values. */
function unflattened(flat: unknown): unknown {
  try {
    return unflatten(
      flat as unknown[],
      Object.fromEntries(NUXT_WRAPPERS.map((name) => [name, (value: unknown) => value])),
    )
  } catch {
    return undefined
  }
}

/** Next.js streams rows of `id:JSON`, cut anywhere, through many scripts. */
function readFlight(scripts: readonly Element[]): Tree[] {
  const stream = scripts
    .map((script) => ownText(script))
    .map((source) => literalAt(source, source.indexOf('push(') + 5)?.value)
    .map((chunk) => (Array.isArray(chunk) && typeof chunk[1] === 'string' ? chunk[1] : ''))
    .join('')
  const rows = stream.split('\n').flatMap((row) => /[\da-f]:(\[["{[].*|\{".*)$/.exec(row)?.[1] ?? [])
  return scripts.slice(0, 1).map((element) => ({ syntax: 'script', value: rows.map(looseJson), element }))
}

function valuesIn(script: Element): unknown[] {
  const [source, type] = [ownText(script), attribute(script, 'type') ?? '']
  if (attribute(script, 'id') === '__NUXT_DATA__') return [unflattened(looseJson(source))]
  if (/json/i.test(type) || (looksLikeJson(source) && /^\s*(\[|\{\s*")/.test(source))) return [looseJson(source)]
  return /^$|script|module/i.test(type) && HOLDS_DATA.test(source) ? literalsIn(source) : []
}

export function readScripts(elements: readonly Element[]): Tree[] {
  const scripts = groupBy(
    elements.filter((element) => element.tagName === 'script' && !isJsonLd(element)),
    (script) => FLIGHT.test(ownText(script)),
  )
  return [
    ...(scripts.get(false) ?? []).flatMap((element) =>
      valuesIn(element).map((value): Tree => ({ syntax: 'script', value, element })),
    ),
    ...readFlight(scripts.get(true) ?? []),
  ]
}
