/** An open project: every change is written at once, and can be undone. A change that cannot be written is kept, and tried again. */
import { cpSync, existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { InputError } from '../../src-core/errors'
import { isWithin, withPlainErrors } from '../files'
import { isProjectFolder, newManifest, readProject, writeProject, type DamagedFile } from './folder'
import { PLACES, type Project } from './format'
import { pruneSnapshots } from './snapshots'

interface Step {
  /** What was done, as in "Undo approve Price". */
  label: string
  project: Project
}

const UNDO_STEPS = 200

function refuseUsed(folder: string): void {
  if (isProjectFolder(folder))
    throw new InputError(`${folder} already holds a project. Open it, or choose another folder`)
  const own = new Set<string>(Object.values(PLACES))
  const clash =
    existsSync(folder) && withPlainErrors(() => readdirSync(folder), `${folder}: `).find((name) => own.has(name))
  if (clash) throw new InputError(`${folder} already has “${clash}” in it. Choose an empty folder`)
}

export class ProjectStore {
  /** Why the last change is not on disk, if it is not. */
  unsaved: string | undefined
  private saved: Project
  private readonly past: Step[] = []
  private readonly future: Step[] = []

  private constructor(
    readonly folder: string,
    public project: Project,
    readonly damaged: readonly DamagedFile[],
  ) {
    this.saved = project
  }

  static open(folder: string): ProjectStore {
    const { project, damaged } = readProject(folder)
    pruneSnapshots(folder)
    return new ProjectStore(folder, project, damaged)
  }

  static create(folder: string, name = basename(folder)): ProjectStore {
    refuseUsed(folder)
    const project = { manifest: newManifest(name), sources: {}, mappings: {} }
    writeProject(folder, project, undefined)
    return new ProjectStore(folder, project, [])
  }

  /** Writes it, with any change that could not be saved, to another folder. The manifest comes last. */
  copyTo(folder: string): void {
    if (isWithin(this.folder, folder)) throw new InputError('a project cannot be saved inside itself')
    refuseUsed(folder)
    for (const place of [PLACES.pages, PLACES.ontologies, PLACES.local].filter((one) =>
      existsSync(join(this.folder, one)),
    ))
      withPlainErrors(
        () => cpSync(join(this.folder, place), join(folder, place), { recursive: true, preserveTimestamps: true }),
        `cannot write ${folder}: `,
      )
    writeProject(folder, { ...this.project, manifest: { ...this.project.manifest, name: basename(folder) } }, undefined)
  }

  get undoLabel(): string | undefined {
    return this.past.at(-1)?.label
  }

  get redoLabel(): string | undefined {
    return this.future.at(-1)?.label
  }

  /** A change with no label is bookkeeping, and no step to undo. */
  change(label: string | undefined, project: Project): void {
    if (label !== undefined) {
      this.past.push({ label, project: this.project })
      this.past.splice(0, this.past.length - UNDO_STEPS)
      this.future.length = 0
    }
    this.project = project
    this.save()
  }

  undo(): void {
    this.travel(this.past, this.future)
  }

  redo(): void {
    this.travel(this.future, this.past)
  }

  /** How to export is a preference, and stays as it is. */
  private travel(from: Step[], to: Step[]): void {
    const step = from.pop()
    if (!step) return
    to.push({ label: step.label, project: this.project })
    this.change(undefined, {
      ...step.project,
      manifest: { ...step.project.manifest, export: this.project.manifest.export },
    })
  }

  save(): void {
    try {
      writeProject(this.folder, this.project, this.saved, this.damaged)
      ;[this.saved, this.unsaved] = [this.project, undefined]
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.unsaved = error.message
    }
  }
}
