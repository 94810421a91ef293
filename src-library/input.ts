/** Checks what a caller has given, who may have had no types to help. */
import { InputError } from '../src-core/errors'
import { didYouMean, list, quote } from '../src-core/wording'
import type { Engine } from '../src-node/engine'
import { namedInput, type Input } from '../src-node/input'
import { DEFAULT_SETTINGS } from '../src-node/loaders/settings'
import { bundledOntologies, ontologyPath } from '../src-node/ontology-paths'
import { listSources, type Source as Named } from '../src-node/sources'
import type { Options, Source } from './types'

async function sourcesFrom(source: Source, index: number): Promise<Named[]> {
  if (typeof source === 'string' && /^\s*</.test(source))
    throw new InputError('a text is taken for an address or a path. Give HTML as { html }')
  if (typeof source === 'string') return source === '-' ? [{ name: source }] : listSources([source])
  const { html, url, charset } = source ?? {}
  if (typeof html !== 'string' && !(html instanceof Uint8Array))
    throw new InputError(`source ${index + 1} is neither an address, a path nor { html }`)
  return [{ name: url ?? `page ${index + 1}`, content: html, charset }]
}

export async function inputFrom(
  given: Source | readonly Source[],
  options: Options | undefined,
  engine: Engine,
): Promise<Input> {
  const { ontology, project, mapping, follow, includeHidden, ...rest } = options ?? {}
  if ((ontology === undefined) === (project === undefined))
    throw new InputError("give either an ontology, as in { ontology: 'car-ads' }, or a project")
  const sources = (await Promise.all([given].flat().map(sourcesFrom))).flat()
  const loading = {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined)),
  }
  if (project !== undefined)
    return (await import('../src-node/project/project-input')).projectInput(
      sources,
      { project, follow, includeHidden },
      loading,
      engine,
    )
  const [path, names] = [ontologyPath(ontology!), bundledOntologies()]
  if (!path)
    throw new InputError(
      `${quote(ontology!)} is no ontology.${didYouMean(ontology!, names)} Give ${list([...names, 'an .onto file'], 'or')}`,
    )
  const file = mapping === undefined ? undefined : { path: mapping, text: await engine.run('readText', mapping) }
  return namedInput(sources, { ontologyPath: path, mapping: file, follow, includeHidden, loading }, engine)
}
