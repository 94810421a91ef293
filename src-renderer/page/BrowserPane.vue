<!-- The browser, in which a person logs in, searches, and then extracts what it shows. -->
<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import EmptyState from '../shared/EmptyState.vue'
import { plainly } from '../shared/messages'
import { useBrowser } from '../stores/browser'
import { useLayout } from '../stores/layout'
import PageSlot from './PageSlot.vue'

const [browser, layout] = [useBrowser(), useLayout()]
</script>

<template>
  <section class="browser" aria-label="Browser">
    <div class="strip row-of">
      <template v-if="browser.extracting">
        <LoaderCircle class="spin" />
        <span class="grow clip">Reading the page, and pressing “More” or “Next” if all pages are wanted…</span>
        <button class="button" @click="browser.navigate('stop')">Stop, and keep what there is</button>
      </template>
      <template v-else>
        <span class="grow clip">Log in or search until the page shows the records that you want.</span>
        <button class="button" @click="layout.browsing = false">Close the browser</button>
        <button class="button" :disabled="!!browser.view?.failure" @click="browser.extract(false)">
          Extract this page
        </button>
        <button
          class="button primary"
          :disabled="!!browser.view?.failure"
          title="Also its further pages, and each record’s own"
          @click="browser.extract(true)"
        >
          Extract all pages
        </button>
      </template>
    </div>
    <EmptyState v-if="browser.view?.failure" title="The page could not be shown" failed>
      {{ plainly(browser.view.failure) }} Check the address, or try again.
      <template #actions><button class="button" @click="browser.navigate('reload')">Try again</button></template>
    </EmptyState>
    <PageSlot v-else content="browser" />
  </section>
</template>

<style scoped>
.browser {
  display: flex;
  flex-direction: column;
}
.strip {
  padding: 7px 14px;
  border-bottom: 1px solid var(--line);
  background: var(--accent-wash);
}
</style>
