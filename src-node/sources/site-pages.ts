/** The sample of each site's pages, as the worker has read it. */
import { InputError } from '../../src-core/common/errors'
import { subjectOn, type PageSubject } from '../../src-core/readings/subject/subject'
import type { LoadedPage, PageRequest } from '../../src-core/site/loader'
import { sharedPageOf } from '../../src-core/site/crawl'
import { layOut } from '../../src-core/structure/layout'
import type { OpenLoader } from '../loaders/settings'
import type { Source } from './sources'

const KEPT_SITES = 8

interface Site {
  /** Those of its sample that have been loaded, by their sources' names. */
  loaded: Map<string, LoadedPage>
  subjects?: Promise<PageSubject[]>
}

/** Reads each site's sample once. A page that is loaded for it is not loaded or parsed again in its own turn. */
export class SitePages {
  /** The one that was used last comes last. */
  private readonly sites = new Map<string, Site>()

  private siteOf(sample: readonly Source[]): Site {
    const key = sample.map(({ name }) => name).join('\n')
    const site = this.sites.get(key) ?? { loaded: new Map() }
    this.sites.delete(key)
    if (this.sites.set(key, site).size > KEPT_SITES) this.sites.delete(this.sites.keys().next().value!)
    return site
  }

  /** `loader` is that of `source`. */
  async load(source: Source, loader: OpenLoader, request: PageRequest, sample: readonly Source[]): Promise<LoadedPage> {
    const isOwn = request.url === loader.start && request.from === undefined && request.body === undefined
    if (!isOwn || source.content !== undefined || !sample.some(({ name }) => name === source.name))
      return loader.load(request)
    const { loaded } = this.siteOf(sample)
    return loaded.get(source.name) ?? loaded.set(source.name, await loader.load(request)).get(source.name)!
  }

  /** A page that cannot be read is left out here, and fails in its own turn. */
  of(sample: readonly Source[], load: (source: Source) => Promise<LoadedPage>): Promise<PageSubject[]> {
    const read = async (): Promise<PageSubject[]> => {
      const subjects: PageSubject[] = []
      for (const source of sample) {
        try {
          const loaded = await load(source)
          subjects.push(subjectOn(layOut(sharedPageOf(loaded)), loaded.url))
        } catch (error) {
          if (!(error instanceof InputError)) throw error
        }
      }
      return subjects
    }
    return (this.siteOf(sample).subjects ??= read())
  }
}
