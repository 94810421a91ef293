/** What `--project` reads: a project's sources, or other pages under its approved mappings. */
import { resolve } from 'node:path'
import { InputError } from '../src-core/errors'
import type { Engine } from '../src-node/engine'
import { isWithin } from '../src-node/files'
import { describeDamage, newManifest, readProject } from '../src-node/project/folder'
import { sourceIds, sourceSchema, type Project } from '../src-node/project/format'
import { snapshotTime } from '../src-node/project/snapshots'
import { ontologyFile, sourceJob, type OntologyRef, type SourceJob } from '../src-node/project/source-job'
import { isWebAddress, listSources } from '../src-node/sources'
import type { Input } from './input'
import { loadSettingsFrom } from './loading'
import type { SetupFlags } from './options'
import { fail } from './terminal'

export interface ProjectFlags extends Partial<Pick<SetupFlags, 'ontology' | 'follow' | 'includeHidden' | 'browser'>> {
  project?: string
  readMissing?: boolean
}

interface ProjectSources {
  project: Project
  ontology: OntologyRef
  jobs: SourceJob[]
  /** The job as the worker is given it. Throws if its source may not be read. */
  admit(job: SourceJob): SourceJob
}

export const ontologyOfProject = (folder: string): string =>
  ontologyFile(resolve(folder), readProject(folder).project.manifest.ontology)

/** With no project, the named sources stand alone. `ontology` is tried in place of the project's. Nothing is written. */
export async function projectSources(names: readonly string[], flags: ProjectFlags): Promise<ProjectSources> {
  if (names.includes('-')) throw new InputError('standard input cannot be read here. Name a file')
  const folder = resolve(flags.project ?? '.')
  const empty = { manifest: newManifest('', flags.ontology), sources: {}, mappings: {}, tests: {}, wrappers: {} }
  const { project, damaged } =
    flags.project === undefined ? { project: empty, damaged: [] } : readProject(flags.project)
  for (const file of damaged) fail(describeDamage(file), flags.project)
  const ontology = { path: flags.ontology ?? ontologyFile(folder, project.manifest.ontology), version: 0, edit: 0 }
  const given = (await listSources(names)).map(({ name: address }): SourceJob => {
    const { follow, includeHidden, browser } = flags
    const entry = sourceSchema.parse({ address, position: 0, follow, includeHidden, browser })
    return {
      ...sourceJob(folder, project, '', ontology, entry),
      location: isWebAddress(address) ? address : resolve(address),
      snapshot: undefined,
    }
  })

  // As in the window: a project may come from anyone, so only its own pages are read unasked.
  function admit(job: SourceJob): SourceJob {
    const isOwn = !isWebAddress(job.location) && isWithin(folder, job.location)
    // One id for all, so that the worker holds one source at a time.
    if (job.snapshot === undefined || snapshotTime(job.snapshot) || isOwn || flags.readMissing)
      return { ...job, id: '' }
    throw new InputError('the project has no saved copy of it. To read it from its address, add --read-missing')
  }
  return {
    project,
    ontology,
    admit,
    jobs: names.length > 0 ? given : sourceIds(project).map((id) => sourceJob(folder, project, id, ontology)),
  }
}

export async function projectInput(names: string[], flags: SetupFlags & ProjectFlags, engine: Engine): Promise<Input> {
  const { project, ontology, jobs, admit } = await projectSources(names, flags)
  return {
    schema: await engine.run('targetSchema', ontology),
    settings: project.manifest.export,
    files: [ontology.path, ...jobs.map(({ location }) => location)],
    sources: jobs.map((job) => ({
      name: job.address,
      read: async (form) => engine.run('result', admit(job), form, loadSettingsFrom(flags)),
    })),
  }
}
