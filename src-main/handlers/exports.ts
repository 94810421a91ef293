/** Calls that take records out of the app. */
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { app, clipboard, dialog } from 'electron'
import { sum } from '../../src-core/collections'
import { exportParts } from '../../src-core/export/formats'
import type { SourceResult } from '../../src-core/export/results'
import type { TargetSchema } from '../../src-core/ontology/target-schema'
import { wrapperRecords } from '../../src-core/wrappers/records'
import { wrapperRef } from '../../src-node/project/source-job'
import { wrapperOutcomes } from '../../src-node/project/wrapping'
import { exportFiles } from '../../src-node/export-files'
import { slug } from '../../src-node/slug'
import { writeFiles } from '../../src-node/write-files'
import type { ExportCalls, ExportScope } from '../contract'
import type { Desk } from '../desk'
import type { Handlers } from '../ipc'

const PREVIEWED_RECORDS = 4

export function exportHandlers(desk: Desk): Handlers<ExportCalls> {
  /** Files of earlier exports from this window, which are replaced without a second question. */
  const written = new Set<string>()

  /** `most` limits the records of each source. */
  async function resultsIn(scope: ExportScope, most?: number): Promise<[SourceResult[], TargetSchema]> {
    const { workbench } = desk
    await workbench.settled()
    const { values, sourceColumns } = workbench.project.manifest.export
    if (scope !== null && typeof scope === 'object') {
      const outcomes = await wrapperOutcomes(workbench, scope.wrapper)
      const ref = wrapperRef(workbench.store.folder, workbench.project, scope.wrapper)
      return [
        outcomes.flatMap(({ address, result }) => (result ? wrapperRecords(address, result, { values, most }) : [])),
        await workbench.engine.runOrRestart('projectWrapperSchema', ref, scope.wrapper),
      ]
    }
    const results: SourceResult[] = []
    for (const job of workbench.jobsIn(scope))
      results.push(await workbench.engine.runOrRestart('result', job, { values, sourceColumns, most }))
    return [results, await workbench.engine.runOrRestart('targetSchema', workbench.authoring.ref)]
  }

  /** The system's dialog has asked only about the file that it named. */
  async function mayReplace(named: string, paths: readonly string[]): Promise<boolean> {
    const others = paths.filter((path) => path !== named && existsSync(path) && !written.has(path))
    if (others.length === 0) return true
    const question = { message: 'Replace these files too?', detail: others.join('\n'), buttons: ['Replace', 'Cancel'] }
    return (await dialog.showMessageBox(desk.window, { ...question, type: 'warning', cancelId: 1 })).response === 0
  }

  return {
    setExportSettings: (settings) =>
      desk.workbench.change(undefined, (project) => ({
        ...project,
        manifest: { ...project.manifest, export: settings },
      })),
    async previewExport(scope) {
      const [results, schema] = await resultsIn(scope, PREVIEWED_RECORDS)
      const parts = exportParts(results, schema, {
        ...desk.workbench.project.manifest.export,
        bom: false,
        format: 'csv',
      })
      return parts.map(({ name, text }) => ({ name, text: text.split('\r\n', PREVIEWED_RECORDS + 1).join('\n') }))
    },
    async exportFiles(scope) {
      const { manifest } = desk.workbench.project
      const folder = desk.preferences.values.exportFolder ?? app.getPath('documents')
      const { canceled, filePath } = await dialog.showSaveDialog(desk.window, {
        defaultPath: join(folder, `${slug((typeof scope === 'string' ? scope : scope?.wrapper) ?? manifest.name)}.csv`),
        filters: [{ name: 'CSV', extensions: ['csv', 'tsv', 'txt'] }],
      })
      if (canceled) return []
      const out = /\.(csv|tsv|txt)$/i.test(filePath) ? filePath : `${filePath}.csv`
      const files = exportFiles(
        ...(await resultsIn(scope)),
        { ...manifest.export, format: 'csv', ...(/\.tsv$/i.test(out) && { separator: '\t' }) },
        out,
      )
      const paths = files.map(({ path }) => path)
      if (!(await mayReplace(filePath, paths))) return []
      writeFiles(files)
      paths.forEach((path) => written.add(path))
      desk.preferences.set({ exportFolder: dirname(out) })
      return paths
    },
    async copyRecords(scope) {
      const [results, schema] = await resultsIn(scope)
      const options = {
        ...desk.workbench.project.manifest.export,
        format: 'csv' as const,
        flat: true,
        separator: '\t',
        bom: false,
      }
      await clipboard.writeText(exportParts(results, schema, options)[0]!.text)
      return sum(results.map(({ records }) => records.length))
    },
    copyText: (text) => clipboard.writeText(text),
  }
}
