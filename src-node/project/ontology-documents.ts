/** The project's ontology on disk, watched for changes by another editor. */
import { unwatchFile, watchFile } from 'node:fs'
import type { OntologyRef } from './source-job'

const POLL_MS = 400

export class OntologyFiles {
  ref: OntologyRef = { path: '', version: 0 }

  constructor(private readonly changed: () => void) {}

  private readonly reload = (): void => {
    this.ref = { ...this.ref, version: this.ref.version + 1 }
    this.changed()
  }

  use(path: string): void {
    if (path === this.ref.path) return
    this.close()
    this.ref = { path, version: this.ref.version + 1 }
    watchFile(path, { interval: POLL_MS, persistent: false }, this.reload)
  }

  close(): void {
    if (this.ref.path) unwatchFile(this.ref.path, this.reload)
  }
}
