/** Reads the JSON files that people may edit, and says where one is wrong. */
import type { ZodMiniType } from 'zod/mini'
import { InputError } from './errors'
import { quote } from './wording'

/** V8 gives a position, or else quotes the text from ten characters before the fault. */
function positionOf(message: string, source: string): number | undefined {
  const [, stated] = /position (\d+)/.exec(message) ?? []
  const [, token, cut, around] =
    /^Unexpected token '(.+?)', (\.{3})?"([^]*)"(?:\.{3})? is not valid JSON$/su.exec(message) ?? []
  if (around === undefined) return stated === undefined ? undefined : Number(stated)
  return cut ? source.indexOf(around) + 10 : around.indexOf(token!)
}

export function parseJson(source: string): unknown {
  if (!/\S/.test(source)) throw new InputError('the file is empty')
  try {
    return JSON.parse(source)
  } catch (error) {
    if (/^<{7}/m.test(source)) throw new InputError('it has a merge conflict')
    const { message } = error as Error
    const at = positionOf(message, source)
    const line = at === undefined ? '' : `, on line ${source.slice(0, at).split('\n').length}`
    throw new InputError(`it is not JSON${line}: ${message.replace(/ in JSON.*|, (\.{3})?"[^]*/, '')}`)
  }
}

/** `kind` is what the file should be. */
export function parseVersioned<Content>(
  source: string,
  schema: ZodMiniType<Content>,
  kind: string,
  version: number,
): Content {
  const { formatVersion, ...content } = Object(parseJson(source)) as { formatVersion?: unknown }
  if (Number(formatVersion) > version)
    throw new InputError(
      `it is from a newer Tablewright: it has format ${Number(formatVersion)}, and this version reads up to ${version}`,
    )
  if (formatVersion !== version) throw new InputError(`it is no ${kind}: it lacks "formatVersion": ${version}`)
  const { data, error } = schema.safeParse(content)
  const issue = error?.issues[0]
  if (issue?.code === 'unrecognized_keys')
    throw new InputError(`${quote([...issue.path, issue.keys[0]].join('.'))} is no part of a ${kind}`)
  if (issue) throw new InputError(`${quote(issue.path.join('.'))} is missing or wrong`)
  return data!
}
