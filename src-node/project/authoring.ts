/**
 * A project's ontology while it is edited. An edit with no errors is tried, put in force and saved at once. One with
 * errors stays a draft, and the last good version stays in force, on disk too.
 */
import { InputError } from '../../src-core/errors'
import { errorsIn, type Diagnostic } from '../../src-core/ontology/diagnostics'
import { OWN_TEXT, type Texts } from '../../src-core/ontology/texts'
import { messageOf, PatternStopped, type Engine } from '../engine'
import type { OntologyCheck } from '../ontology-check'
import { readText, standardFrames } from '../ontology-files'
import { OntologyStore } from './ontology-store'
import type { OntologyView } from './project-view'
import type { OntologyRef } from './source-job'

export interface AuthoringHost {
  engine: Engine
  /** Runs a version on the source in view. It fails if a pattern never ends. */
  attempt(ref: OntologyRef): Promise<unknown>
  /** A bundled ontology has been copied to this path. */
  copied(path: string): void
  /** A file was changed by another program. */
  outdated(): void
}

/** Keystrokes with less than this between them are one edit, as far as its effect is shown. */
const PAUSE_MS = 2500

let versions = 0

export class Authoring {
  /** The version in force. */
  ref: OntologyRef
  /** Changes whenever `view()` may have. */
  serial = ++versions
  readonly opened = ++versions
  private readonly files: OntologyStore
  private check: OntologyCheck | undefined
  private good: Texts | undefined
  private stopped: Diagnostic | undefined
  private failure: string | undefined
  /** Counts the times that a text changed by other means than typing. */
  private generation = ++versions
  private lastTyped = 0
  private editNumber = 0

  constructor(
    project: string,
    path: string,
    private readonly host: AuthoringHost,
  ) {
    this.files = new OntologyStore(project, path, host.outdated)
    this.ref = { path, version: ++versions, edit: 0 }
  }

  get path(): string {
    return this.files.path
  }

  get texts(): Texts {
    return { ...this.check?.texts, ...this.files.edited }
  }

  /** The text in the editor is the one in force. */
  get isSound(): boolean {
    return this.check?.schema !== undefined && !this.stopped && this.files.conflicts.length === 0
  }

  close(): void {
    this.files.close()
  }

  /** Marks the line of a pattern that never ended. */
  blame(error: unknown): void {
    if (!(error instanceof PatternStopped) || !error.place) return
    this.stopped = { ...error.place, severity: 'error', message: error.reason }
    this.serial = ++versions
  }

  private async evaluate(edit: number): Promise<void> {
    const candidate = { path: this.path, version: ++versions, edit, texts: this.files.edited }
    this.stopped = this.failure = undefined
    try {
      this.check = await this.host.engine.runOrRestart('checkVersion', candidate)
      this.files.watch(this.check.paths)
      if (!this.check.schema) return this.holdBack()
      await this.host.attempt(candidate)
      this.files.notice()
      if (this.files.conflicts.length > 0) return this.holdBack()
      ;[this.ref, this.good] = [candidate, this.check.texts]
      if (Object.keys(candidate.texts).length > 0 && this.files.save()) this.host.copied(this.path)
      this.ref = { path: this.path, version: candidate.version, edit }
    } catch (error) {
      this.blame(error)
      if (!this.stopped) this.failure = messageOf(error)
      this.holdBack()
    } finally {
      this.serial = ++versions
    }
  }

  /** The files on disk may have errors too, so the last good texts go with every job. */
  private holdBack(): void {
    this.files.hold()
    this.ref = { ...this.ref, texts: this.good }
  }

  /** At the start, and when a file has changed on disk. */
  async reload(): Promise<void> {
    const before = JSON.stringify(this.texts)
    await this.evaluate(this.good ? ++versions : 0)
    if (JSON.stringify(this.texts) !== before) this.generation = ++versions
  }

  /** `generation` is that of the text which was typed into. If that is out of date, the author is asked. */
  async type(file: string, text: string, generation: number): Promise<void> {
    if (file !== OWN_TEXT && !Object.hasOwn(this.texts, file))
      throw new InputError('that file is no part of the ontology')
    const isNewEdit = Date.now() - this.lastTyped > PAUSE_MS
    if (isNewEdit) this.editNumber = ++versions
    this.files.edit({ [file]: text }, generation === this.generation ? undefined : '')
    await this.evaluate(this.editNumber)
    this.lastTyped = Date.now()
  }

  /** Puts these texts in place of what the editor has. It is refused if any has changed since `before`. */
  async replace(texts: Texts, before: Texts): Promise<void> {
    if (Object.keys(texts).some((file) => file in this.texts && file in before && this.texts[file] !== before[file]))
      throw new InputError('the ontology has been edited since. Use the editor’s own undo, or try again')
    this.files.edit(texts)
    this.lastTyped = 0
    await this.evaluate(++versions)
    this.generation = ++versions
  }

  async resolve(keep: 'mine' | 'theirs'): Promise<void> {
    this.files.resolve(keep)
    await this.evaluate(++versions)
    this.generation = ++versions
  }

  view(): OntologyView {
    const { diagnostics = [], examples = [], paths = {} } = this.check ?? {}
    const nameOf = (file: string): string =>
      Object.keys(paths).find((name) => paths[name] === file) ?? (file in this.texts ? file : OWN_TEXT)
    const all = [this.stopped ?? [], diagnostics].flat().map((one) => ({ ...one, file: nameOf(one.file) }))
    return {
      serial: this.serial,
      generation: this.generation,
      // A pattern that hangs in its own examples leaves no check to take the text from.
      texts: { [OWN_TEXT]: this.texts[OWN_TEXT] ?? (this.failure ? '' : readText(this.path)), ...this.texts },
      standard: standardFrames().text,
      diagnostics: all,
      examples,
      schema: this.check?.schema,
      inForce: errorsIn(all).length === 0 && this.isSound,
      unsaved: Object.keys(this.files.drafts),
      conflicts: this.files.conflicts,
      failure: this.failure,
    }
  }
}
