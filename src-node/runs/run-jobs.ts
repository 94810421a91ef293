/** What the worker does with a project's database of runs. Each job takes the project's folder. */
import { statSync } from 'node:fs'
import { InputError } from '../../src-core/errors'
import type { RecordHistory, RunReport, RunSummary } from '../../src-core/runs/report'
import type { Database } from '../sql/sqlite'
import { lastRun, openRuns, selectRows, runsFile, saveRuns } from './database'
import { recordHistory, runReport, runSummaries } from './history'
import { storeRun, type FinishedRun } from './store-run'

export interface RunJobs {
  runs(project: string): Promise<RunSummary[]>
  /** Default: the latest. */
  runReport(project: string, run?: number): Promise<RunReport>
  recordHistory(project: string, record: number): Promise<RecordHistory>
  /** That of the pages on which the source was last read. */
  lastEdition(project: string, collection: string, source: string): Promise<string | undefined>
  storeRun(project: string, run: FinishedRun): Promise<void>
}

export function createRunJobs(): RunJobs {
  let kept: { stamp: string; database: Database } | undefined

  function forget(): void {
    kept?.database.close()
    kept = undefined
  }

  async function open(project: string): Promise<Database> {
    const { mtimeMs, ino, size } = statSync(runsFile(project), { throwIfNoEntry: false }) ?? {}
    const stamp = [project, mtimeMs, ino, size].join()
    if (kept?.stamp !== stamp) forget()
    return (kept ??= { stamp, database: await openRuns(project) }).database
  }

  return {
    runs: async (project) => runSummaries(await open(project)),
    runReport: async (project, run) => runReport(await open(project), run),
    recordHistory: async (project, record) => recordHistory(await open(project), record),
    async lastEdition(project, collection, source) {
      const sql =
        'SELECT edition FROM readings WHERE collection = ? AND source = ? AND edition NOT NULL ORDER BY run DESC LIMIT 1'
      return selectRows<{ edition: string }>(await open(project), sql, collection, source)[0]?.edition
    },
    async storeRun(project, run) {
      const database = await open(project)
      if (lastRun(database) !== run.run - 1)
        throw new InputError('another run has ended meanwhile, so this one is not stored')
      try {
        storeRun(database, run)
        await saveRuns(project, database)
      } finally {
        forget()
      }
    },
  }
}
