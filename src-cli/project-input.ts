/** What `extract --project` reads: a project's sources, or other pages under its approved mappings. */
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { InputError } from '../src-core/errors'
import type { Engine } from '../src-node/engine'
import { isWithin } from '../src-node/files'
import { describeDamage, readProject } from '../src-node/project/folder'
import { sourceIds, sourceSchema } from '../src-node/project/format'
import { snapshotTime } from '../src-node/project/snapshots'
import { ontologyFile, sourceJob, type SourceJob } from '../src-node/project/source-job'
import { isWebAddress, listSources } from '../src-node/sources'
import type { Input } from './input'
import { loadSettingsFrom } from './loading'
import type { SetupFlags } from './options'
import { fail } from './terminal'

/** Nothing in the project is written. */
export async function projectInput(
  folder: string,
  names: string[],
  flags: SetupFlags & { readMissing?: boolean },
  command: Command,
  engine: Engine,
): Promise<Input> {
  if (names.includes('-')) command.error('error: --project cannot read standard input')
  const { project, damaged } = readProject(folder)
  for (const file of damaged) fail(describeDamage(file), folder)
  const ontology = { path: ontologyFile(resolve(folder), project.manifest.ontology), version: 0 }
  const given = (await listSources(names)).map(({ name: address }): SourceJob => {
    const { follow, includeHidden, browser } = flags
    const entry = sourceSchema.parse({ address, position: 0, follow, includeHidden, browser })
    const location = isWebAddress(address) ? address : resolve(address)
    return { ...sourceJob(folder, project, 'given', ontology, entry), location, snapshot: undefined }
  })
  const jobs =
    names.length > 0 ? given : sourceIds(project).map((id) => sourceJob(resolve(folder), project, id, ontology))
  // As in the window: a project may come from anyone, so only its own pages are read unasked.
  function admitted(job: SourceJob): SourceJob {
    const isOwn = !isWebAddress(job.location) && isWithin(resolve(folder), job.location)
    if (job.snapshot === undefined || snapshotTime(job.snapshot) || isOwn || flags.readMissing) return job
    throw new InputError('the project has no saved copy of it. To read it from its address, add --read-missing')
  }
  return {
    schema: await engine.run('targetSchema', ontology),
    settings: project.manifest.export,
    files: [ontology.path, ...jobs.map(({ location }) => location)],
    sources: jobs.map((job) => ({
      name: job.address,
      // One id for all, so that the worker holds one source at a time.
      read: async (form) => engine.run('result', { ...admitted(job), id: '' }, form, loadSettingsFrom(flags)),
    })),
  }
}
