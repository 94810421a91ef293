/** The embedded browser, as far as the window steers it. */
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { BrowserView } from '../../src-main/contract'
import { bridge } from '../bridge'
import { useApp } from './app'
import { useLayout } from './layout'
import { useSelection } from './selection'

export const useBrowser = defineStore('browser', () => {
  const [app, layout, selection] = [useApp(), useLayout(), useSelection()]
  const view = shallowRef<BrowserView>()
  const extracting = ref(false)
  bridge.on('browser', (next) => (view.value = next))

  async function go(address: string): Promise<boolean> {
    const { ok } = await app.attempt(bridge.browse(address))
    layout.browsing ||= ok
    return ok
  }

  function navigate(how: Parameters<typeof bridge.navigate>[0]): void {
    layout.browsing = true
    void app.attempt(bridge.navigate(how))
  }

  async function extract(allPages: boolean): Promise<void> {
    extracting.value = true
    if (await selection.showAdded(bridge.extractBrowsed(allPages))) layout.sourceTab = 'page'
    extracting.value = false
  }

  return { view, extracting, go, navigate, extract }
})
