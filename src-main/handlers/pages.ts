/** Calls about the embedded page. */
import { parseAddress } from '../../src-node/project/address-list'
import type { PageCalls } from '../contract'
import type { Desk } from '../desk'
import type { EmbeddedPage } from '../embedded/embedded-page'
import type { Handlers } from '../ipc'

export function pageHandlers(desk: Desk, page: EmbeddedPage): Handlers<PageCalls> {
  return {
    browse: (address) => page.live.go(parseAddress(address)),
    navigate: (how) => page.live.navigate(how),
    placePage(bounds, content) {
      if (!bounds || content === 'browser') return page.place(bounds, undefined)
      const { workbench } = desk
      return page.place(bounds, {
        ...content,
        fetch: async (known) =>
          (await workbench.inOrder()).engine.runOrRestart('page', workbench.savedJob(content.source), {
            ...content,
            known,
          }),
      })
    },
    pictureOfPage: () => page.picture(),
    async extractBrowsed(allPages) {
      const seed = await page.live.capture(allPages)
      const ids = await desk
        .orUntitled()
        .addSources([
          { address: seed.url, browser: true, follow: allPages, posted: page.live.tab.posted || undefined, seed },
        ])
      page.live.source = seed.later?.length ? undefined : ids[0]
      return ids
    },
    forgetLogins: () => page.live.forgetLogins(),
  }
}
