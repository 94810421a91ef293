/** Reads the JSON files that people may edit, and says where one is wrong. */
import type { ZodMiniType } from 'zod/mini'
import { InputError } from './errors'
import { quote } from './wording'

export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source)
  } catch (error) {
    if (/^<{7}/m.test(source)) throw new InputError('it has a merge conflict')
    const { message } = error as Error
    const at = /position (\d+)/.exec(message)?.[1]
    const line = at === undefined ? '' : `, on line ${source.slice(0, Number(at)).split('\n').length}`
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
  if (!/\S/.test(source)) throw new InputError('the file is empty')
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
