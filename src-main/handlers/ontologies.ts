/** Calls that choose, edit, teach and learn the project's ontology. */
import { existsSync } from 'node:fs'
import { basename, extname, join } from 'node:path'
import { dialog } from 'electron'
import { InputError } from '../../src-core/errors'
import type { ExampleTable } from '../../src-core/learn/examples'
import type { Learned } from '../../src-core/learn/learn'
import { OWN_TEXT } from '../../src-core/ontology/texts'
import { mergeSuggestions, type Suggestion } from '../../src-core/teach/suggestions'
import type { MatchCounts } from '../../src-core/tuning/matches'
import { plural } from '../../src-core/wording'
import { bundledOntologies } from '../../src-node/ontology-paths'
import { slug, withAttributeRenamed } from '../../src-node/project/changes'
import { storedPath } from '../../src-node/project/folder'
import { PLACES } from '../../src-node/project/format'
import { writeFiles } from '../../src-node/write-files'
import type { OntologyCalls } from '../contract'
import type { Desk } from '../desk'
import type { Handlers } from '../ipc'

export function useOntology({ workbench }: Desk, ontology: string): Promise<void> {
  return workbench.change('change the ontology', (project) => ({
    ...project,
    manifest: { ...project.manifest, ontology },
  }))
}

export function ontologyHandlers(desk: Desk): Handlers<OntologyCalls> {
  /** The CSV files that the user chose last. The window knows only their names. */
  let chosen: string[] = []

  /** One source at a time, so that other questions get their turn. Those that cannot be read have no say. */
  async function askAll<Answer>(question: 'matches' | 'suggestions'): Promise<Answer[]> {
    const { workbench } = desk
    await workbench.settled()
    const { version } = workbench.authoring.ref
    const answers: unknown[] = []
    for (const job of workbench.jobsIn(null))
      if ((await workbench.inOrder()).authoring.ref.version === version)
        answers.push(await workbench.engine.runOrRestart('ask', job, question, {}).catch(() => undefined))
    return answers.filter(Boolean) as Answer[]
  }

  /** Under a name that no ontology of the project has. */
  async function learn(object: string, table: ExampleTable | null): Promise<Learned & { name: string }> {
    const { engine, store } = desk.orUntitled()
    const isTaken = (name: string): boolean =>
      bundledOntologies().includes(name) ||
      [name, `${name}.onto`].some((file) => existsSync(join(store.folder, PLACES.ontologies, file)))
    let name = slug(object)
    for (let copy = 2; isTaken(name); copy++) name = `${slug(object)}-${copy}`
    return { ...(await engine.runOrRestart('learn', table ? [table] : chosen, object, name)), name }
  }

  return {
    chooseOntology(id) {
      if (!desk.workbench.view().ontologies.some((one) => one.id === id))
        throw new InputError('that ontology is not in the project')
      return useOntology(desk, id)
    },
    async openOntology() {
      const filters = [{ name: 'Ontologies', extensions: ['onto'] }]
      const { filePaths } = await dialog.showOpenDialog(desk.window, { filters, properties: ['openFile'] })
      if (filePaths[0]) await useOntology(desk, storedPath(desk.orUntitled().store.folder, filePaths[0]))
    },
    async ontology() {
      await desk.workbench.inOrder()
      return desk.workbench.authoring.view()
    },
    typeOntology: (file, text, generation) =>
      desk.workbench.inTurn(() => desk.workbench.authoring.type(file, text, generation)),
    resolveConflict: (keep) => desk.workbench.inTurn(() => desk.workbench.authoring.resolve(keep)),
    renameAttribute(text, from, to) {
      const { workbench } = desk
      return workbench.editOntology(`rename ${from}`, { [OWN_TEXT]: text }, (project) =>
        withAttributeRenamed(project, from, to),
      )
    },
    tryFrame: (attribute, text) =>
      desk.workbench.engine.runOrRestart('tryFrame', desk.workbench.authoring.ref, attribute, text),
    projectMatches: () => askAll<MatchCounts>('matches'),
    suggestions: async () => mergeSuggestions((await askAll<Suggestion[]>('suggestions')).flat()),
    propose(lesson, source) {
      const { workbench } = desk
      return workbench.engine.runOrRestart(
        'propose',
        workbench.soundOntology(),
        lesson,
        source === null ? undefined : workbench.savedJob(source),
      )
    },
    applyProposal: (title, texts) => desk.workbench.editOntology(title, texts),
    async teach(lessons) {
      const { workbench } = desk
      await workbench.inOrder()
      const { texts, taught } = await workbench.engine.runOrRestart('teach', workbench.soundOntology(), lessons)
      const amount = taught.filter(Boolean).length
      if (amount === 0)
        throw new InputError(
          'no small edit of the ontology would make it know that. Try the text on its frame to see why',
        )
      await workbench.editOntology(`add ${plural(amount, 'suggestion')}`, texts)
      return amount
    },
    async chooseExamples() {
      const filters = [{ name: 'CSV', extensions: ['csv', 'tsv', 'txt'] }]
      chosen = (await dialog.showOpenDialog(desk.window, { filters, properties: ['openFile', 'multiSelections'] }))
        .filePaths
      return chosen.map((path) => basename(path, extname(path)))
    },
    previewLearning: learn,
    async learnOntology(object, table) {
      const { name, text, lexicons } = await learn(object, table)
      const folder = join(desk.workbench.store.folder, PLACES.ontologies)
      writeFiles(
        Object.entries({ ...lexicons, [`${name}.onto`]: text }).map(([file, content]) => ({
          path: join(folder, file),
          text: content,
        })),
      )
      await useOntology(desk, `${PLACES.ontologies}/${name}.onto`)
    },
  }
}
