/** What each call from the window does. */
import { existsSync } from 'node:fs'
import { join, parse } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { exportParts } from '../src-core/export/formats'
import type { Engine } from '../src-node/engine'
import { HOME } from '../src-node/home'
import type { Setup } from '../src-node/jobs'
import { bundledOntologies, ontologyPath } from '../src-node/ontology-paths'
import { PAGE_EXTENSIONS, type Source } from '../src-node/sources'
import { outputFiles, writeFiles } from '../src-node/write-files'
import type { ExtractionRequest, OpenFile } from './contract'
import type { Handlers } from './ipc'
import { OpenFiles } from './open-files'

export function createHandlers(window: BrowserWindow, engine: Engine, initialPages: readonly string[]): Handlers {
  const files = new OpenFiles()
  const jobFor = ({ source, ontology, includeHidden, table }: ExtractionRequest): [Source, Setup] => [
    { name: files.pathOf(source) },
    { ontologyPath: files.pathOf(ontology), includeHidden, table },
  ]

  async function choose(name: string, extensions: string[]): Promise<OpenFile[]> {
    const filters = [
      { name, extensions },
      { name: 'All files', extensions: ['*'] },
    ]
    const { filePaths } = await dialog.showOpenDialog(window, { filters, properties: ['openFile', 'multiSelections'] })
    return filePaths.map((path) => files.add(path))
  }

  async function exportCsv(request: ExtractionRequest): Promise<string[]> {
    const [source, setup] = jobFor(request)
    const defaultPath = join(app.getPath('documents'), `${parse(source.name).name}.csv`)
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath,
      filters: [{ name: 'CSV', extensions: ['csv'] }],
    })
    if (canceled) return []
    const [schema, result] = [
      await engine.run('schema', setup),
      await engine.run('extract', source, setup, 'canonical'),
    ]
    const parts = exportParts([result], schema, { format: 'csv', bom: true })
    const written = outputFiles(parts, /\.csv$/i.test(filePath) ? filePath : `${filePath}.csv`, 'csv')
    // The system's dialog has asked only about the file that it named.
    const others = written.map(({ path }) => path).filter((path) => path !== filePath && existsSync(path))
    const question = {
      type: 'warning' as const,
      message: 'Replace these files too?',
      detail: others.join('\n'),
      buttons: ['Replace', 'Cancel'],
      cancelId: 1,
    }
    if (others.length > 0 && !existsSync(filePath) && (await dialog.showMessageBox(window, question)).response !== 0)
      return []
    writeFiles(written)
    return written.map(({ path }) => path)
  }

  return {
    start: () => ({
      sources: initialPages.map((path) => files.add(path)),
      ontologies: bundledOntologies().map((name) => files.add(ontologyPath(name)!)),
    }),
    openPages: () => choose('Web pages', PAGE_EXTENSIONS),
    openSample: () => [files.add(HOME.sample)],
    openOntology: () => choose('Ontologies', ['onto']),
    checkOntology: (ontology) => engine.run('check', files.pathOf(ontology)),
    report: (request) => engine.run('report', ...jobFor(request)),
    exportCsv,
  }
}
