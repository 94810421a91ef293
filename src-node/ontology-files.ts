/** Reads an ontology, its lexicons and the standard frames from disk. */
import { existsSync, realpathSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { lazy } from '../src-core/collections'
import { InputError } from '../src-core/errors'
import { compileOntology, type Compiled, type OntologyFile } from '../src-core/ontology/compile'
import { OntologyError } from '../src-core/ontology/diagnostics'
import type { Ontology } from '../src-core/ontology/model'
import { decodeText } from '../src-core/page/decode'
import { about, isWithin, readBytes } from './files'
import { HOME } from './home'
import { ontologyName } from './ontology-paths'

export const readText = (path: string): string => decodeText(readBytes(path))

export const standardFrames = lazy((): OntologyFile => ({
  file: HOME.standardFrames,
  text: readText(HOME.standardFrames),
}))

/** An ontology may come from anyone, so it can read only from its own folder, and from the bundled lexicons. */
function readLexicon(written: string, ontologyFolder: string): string {
  const name = written.replaceAll('\\', '/')
  for (const folder of [ontologyFolder, HOME.ontologies].map((path) => realpathSync(path))) {
    const path = resolve(folder, name)
    if (!isWithin(folder, existsSync(path) ? realpathSync(path) : path))
      throw new InputError("it is outside the ontology's folder")
    if (existsSync(path)) return readText(path)
  }
  throw new InputError('there is no such file beside the ontology')
}

export function compileOntologyFile(path: string): Compiled & { text: string } {
  const text = about(path, () => readText(path))
  const source = {
    name: ontologyName(path),
    file: path,
    text,
    standard: standardFrames(),
    readLexicon: (name: string) => readLexicon(name, dirname(path)),
  }
  return { ...compileOntology(source), text }
}

/** Throws an OntologyError that lists its errors, if it has any. */
export function loadOntology(path: string): Ontology {
  const { ontology, diagnostics } = compileOntologyFile(path)
  if (!ontology) throw new OntologyError(diagnostics)
  return ontology
}
