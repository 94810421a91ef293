/** Which sources are pages of one site. Those are read side by side where each is about one thing. */
import { closeSync, openSync, readSync } from 'node:fs'
import { dirname } from 'node:path'
import { groupBy } from '../../src-core/common/collections'
import { SITE_SAMPLE } from '../../src-core/common/limits'
import { NOTED_WITHIN, savedFromIn } from '../../src-core/page/saved-from'
import { isWebAddress, pathOfSource, type Source } from './sources'

function headOf(source: Source): string {
  if (source.content !== undefined)
    return Buffer.from(source.content.slice(0, NOTED_WITHIN) as Uint8Array).toString('latin1')
  try {
    const [file, head] = [openSync(pathOfSource(source), 'r'), Buffer.alloc(NOTED_WITHIN)]
    try {
      return head.toString('latin1', 0, readSync(file, head))
    } finally {
      closeSync(file)
    }
  } catch {
    // Reading the source will say what is wrong with it.
    return ''
  }
}

/** Its host, or for a file that does not say where it was saved from, its folder. */
function hostOf(source: Source): string {
  const address = isWebAddress(source.name) ? source.name : savedFromIn(headOf(source))
  return address && URL.canParse(address) ? new URL(address).host : dirname(source.name)
}

/** For each source, the first pages of its site. Empty if it is the only one. */
export function samplesOf(sources: readonly Source[]): Source[][] {
  const sites = sources.length > 1 ? sources.map(hostOf) : []
  const samples = new Map(
    [...groupBy(sites.keys(), (at) => sites[at])].map(([site, all]) => [
      site,
      all.slice(0, SITE_SAMPLE).map((at) => sources[at]!),
    ]),
  )
  return sources.map((_, at) => ((samples.get(sites[at])?.length ?? 0) > 1 ? samples.get(sites[at])! : []))
}
