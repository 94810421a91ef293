/** From an ontology's text to a checked `Ontology`, or to the list of what is wrong with it. */
import { groupBy, memoize, memoizeLately } from '../common/collections'
import { localeOf, type Locale } from '../locale/locale'
import { didYouMean, quote } from '../common/wording'
import { compileFrame, type FrameContext } from './compile-frame'
import type { PatternContext } from './compile-pattern'
import { Diagnostics, errorsIn, type Diagnostic } from './diagnostics'
import { hasUnits, type ObjectSet, type Ontology } from './model'
import { parseOntology } from './parse'
import { relatedTo, type Related } from './relationships'
import type { FrameSyntax, OntologySyntax } from './syntax'
import { amountColumnsOf, SOURCE_COLUMN, unitColumnOf } from './target-schema'
import type { Token } from './tokens'
import { aliasesFor, checkWords, readWords, withWords, type OntologyWords } from './words'

export interface OntologyFile {
  /** The file's name, as messages show it. */
  file: string
  text: string
}

export interface OntologySource extends OntologyFile {
  name: string
  /** The file of standard frames. */
  standard?: OntologyFile
  /** The text of a lexicon. Throws an InputError if it cannot be had. */
  readLexicon(name: string): string
}

export interface Compiled {
  /** Undefined if there are errors. */
  ontology: Ontology | undefined
  diagnostics: Diagnostic[]
}

function framesByName(frames: readonly FrameSyntax[], diagnostics: Diagnostics): Map<string, FrameSyntax> {
  const groups = groupBy(frames, ({ name }) => name.text)
  for (const [first, ...others] of groups.values()) {
    for (const { name } of others)
      diagnostics.error(name.place, `${quote(name.text)} already has a frame, on line ${first!.name.place.line}`)
  }
  return new Map([...groups].map(([name, [first]]) => [name, first!]))
}

function objectOfInterest(
  { objects, incomplete }: OntologySyntax,
  file: string,
  diagnostics: Diagnostics,
): Token | undefined {
  const [object, ...others] = objects
  if (!object && !incomplete) {
    diagnostics.error(
      { file, line: 1, column: 1 },
      'expected an object of interest, declared as in “Thing [-> object];”',
    )
  }
  for (const { place } of others) diagnostics.error(place, `the object of interest is already ${quote(object!.text)}`)
  return object
}

function checkAttributes(
  attributes: readonly ObjectSet[],
  related: readonly Related[],
  object: Token,
  diagnostics: Diagnostics,
): void {
  const taken = new Map([SOURCE_COLUMN, object.text].map((name) => [name, `the column ${quote(name)}`]))
  for (const { name, frame } of attributes)
    if (hasUnits(frame)) taken.set(unitColumnOf(name), `the units of ${quote(name)}`)
  for (const { name } of attributes.filter(({ frame }) => frame.amount))
    for (const column of Object.values(amountColumnsOf(name))) taken.set(column, `a part of ${quote(name)}`)
  for (const { name, frame } of attributes) {
    const { place } = related.find((one) => one.name.text === name)!.name
    if (taken.has(name)) diagnostics.error(place, `this name is needed for ${taken.get(name)} in the export`)
    if ([frame.follows, frame.dependsOn, frame.over].includes(name))
      diagnostics.error(place, `${quote(name)} cannot follow or depend on itself`)
    if (
      errorsIn(diagnostics.list()).length > 0 ||
      frame.constants.length + frame.lexicons.length > 0 ||
      (frame.type === 'text' && frame.likely.length > 0) ||
      frame.type === 'quantity' ||
      frame.amount ||
      frame.follows ||
      frame.address
    )
      continue
    if (frame.type !== 'text')
      diagnostics.error(place, `${quote(name)} is of type ${frame.type}, so its frame needs a constant`)
    else diagnostics.warn(place, `${quote(name)} has no constant or lexicon, so only a header or label can find it`)
  }
}

interface Parsed {
  syntax: OntologySyntax
  standard: FrameSyntax[]
  words: OntologyWords
}

/** `isChecked` is false for a further locale of an ontology that has no errors. */
function build(
  source: OntologySource,
  { syntax, standard, words }: Parsed,
  { diagnostics, locale, isChecked }: PatternContext,
): Omit<Ontology, 'inLocale'> | undefined {
  const own = framesByName(
    syntax.frames.filter(({ reusable }) => reusable),
    diagnostics,
  )
  const frames = framesByName(
    syntax.frames.filter(({ reusable }) => !reusable),
    diagnostics,
  )
  const object = objectOfInterest(syntax, source.file, diagnostics)

  // After a statement was lost to an error, checks across statements would only report its echoes.
  const whole = object && !syntax.incomplete
  const related = whole ? relatedTo(object, syntax.relationships, diagnostics) : []
  const lexical = related.filter(({ name, leadsOn }) => !leadsOn || frames.has(name.text))
  const names = lexical.map(({ name }) => name.text)
  const context: FrameContext = {
    ...{ diagnostics, locale, isChecked },
    aliasesFor: (name) => aliasesFor(words, name, locale),
    reusable: new Map([...framesByName(standard, diagnostics), ...own]),
    readLexicon: source.readLexicon,
    checkAttribute({ text, place }) {
      if (!whole || names.includes(text)) return
      diagnostics.error(
        place,
        `${quote(text)} is in no relationship set with ${quote(object.text)}.${didYouMean(text, names)}`,
      )
    },
  }

  for (const [name, frame] of isChecked ? own : []) compileFrame(name, frame, context)
  const compiled = new Map([...frames].map(([name, frame]) => [name, compileFrame(name, frame, context)]))
  const groups = {
    needs: lexical.filter(({ min }) => min > 0).map(({ name }) => [name.text]),
    expects: [] as string[][],
  }
  for (const frame of frames.values()) {
    if (frame.name.text !== object?.text) context.checkAttribute(frame.name)
    for (const clause of frame.clauses) {
      if (clause.kind !== 'needs' && clause.kind !== 'expects' && clause.kind !== 'words') continue
      if (whole && frame.name.text !== object.text)
        diagnostics.error(clause.start.place, `${quote(clause.kind)} belongs in the frame of the object of interest`)
      if (clause.kind === 'words') continue
      clause.names.forEach(context.checkAttribute)
      groups[clause.kind].push(clause.names.map(({ text }) => text))
    }
  }
  if (!whole) return undefined
  if (lexical.length === 0)
    diagnostics.error(object.place, `expected an attribute, as in “${object.text} [0:1] has Name [1:*];”`)

  const objectSet = (name: string, max: number, identifies = false): ObjectSet => ({
    name,
    max,
    identifies,
    frame: withWords(compiled.get(name) ?? compileFrame(name, undefined, context), name, words),
  })
  const attributes = lexical.map(({ name, max, identifies }) => objectSet(name.text, max, identifies))
  const ontology = { name: source.name, file: source.file, object: objectSet(object.text, 1), attributes, ...groups }
  checkAttributes(attributes, related, object, diagnostics)
  if (isChecked) checkWords(words, [ontology.object, ...attributes], diagnostics)
  return ontology
}

/** V8 has 128 MB for compiled code, and ends the process when the patterns of some hundred locales have filled them. */
const KEPT_LOCALES = 16

/** The ontology is for pages whose locale is not known. */
export function compileOntology(given: OntologySource): Compiled {
  const found = new Diagnostics()
  // Lexicons are kept as first read: their files may change before the ontology is compiled for another locale.
  const source = { ...given, readLexicon: memoize(given.readLexicon) }
  const syntax = parseOntology(source.text, source.file, found)
  const standard = source.standard ? parseOntology(source.standard.text, source.standard.file, found).frames : []
  const parsed = { syntax, standard, words: readWords(syntax, source.readLexicon, found) }
  const general = build(source, parsed, { diagnostics: found, locale: localeOf(), isChecked: true })
  const diagnostics = found.list()
  if (!general || errorsIn(diagnostics).length > 0) return { ontology: undefined, diagnostics }
  const inLocale: Ontology['inLocale'] = memoizeLately(
    (locale: Locale) => ({
      ...(locale === localeOf()
        ? general
        : build(source, parsed, { diagnostics: new Diagnostics(), locale, isChecked: false })!),
      inLocale,
    }),
    KEPT_LOCALES,
  )
  return { ontology: inLocale(localeOf()), diagnostics }
}
