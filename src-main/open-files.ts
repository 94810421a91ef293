/** The files that the user has opened. Only these can be read on the window's behalf. */
import { basename, dirname, resolve } from 'node:path'
import { InputError } from '../src-core/errors'
import type { OpenFile } from './contract'

export class OpenFiles {
  private readonly paths: string[] = []

  add(file: string): OpenFile {
    const path = resolve(file)
    if (!this.paths.includes(path)) this.paths.push(path)
    return { id: this.paths.indexOf(path), name: basename(path), folder: basename(dirname(path)), path }
  }

  pathOf(id: number): string {
    const path = this.paths[id]
    if (path === undefined) throw new InputError('that file is not open')
    return path
  }
}
