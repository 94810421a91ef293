<!-- The project's menu, the browser's controls, and the two things that an analyst is here for: to review and to export. -->
<script setup lang="ts">
import { ArrowLeft, ArrowRight, ChevronDown, RotateCw, X } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { bridge } from '../bridge'
import ActionMenu from '../shared/ActionMenu.vue'
import { useApp } from '../stores/app'
import { useBrowser } from '../stores/browser'
import { useCommands } from '../stores/commands'
import { useLayout } from '../stores/layout'
import { useReview } from '../stores/review'
import { useSelection } from '../stores/selection'
import { useWrapper } from '../stores/wrapper'

const [app, browser, commands, layout, review, selection] = [
  useApp(),
  useBrowser(),
  useCommands(),
  useLayout(),
  useReview(),
  useSelection(),
]

const wrapper = useWrapper()
const current = computed(
  () => (layout.browsing ? browser.view?.url : selection.source?.isWeb && selection.source.address) || '',
)
const address = ref('')
watch(current, (now) => (address.value = now), { immediate: true })

const recent = computed(() =>
  (app.view?.recent ?? [])
    .filter(({ folder }) => folder !== app.project?.folder)
    .map(({ name, folder }) => ({ label: name, run: () => app.attempt(bridge.openRecent(folder)) })),
)
const isLoading = computed(() => layout.browsing && browser.view?.loading)
</script>

<template>
  <header class="bar">
    <div class="project">
      <ActionMenu
        align="start"
        :items="[
          'newProject',
          'openProject',
          'openSample',
          ...(recent.length > 0 ? [null, ...recent] : []),
          null,
          'saveProjectAs',
          'showProjectFolder',
          'closeProject',
        ]"
      >
        <button class="name row-of" :title="app.project?.folder">
          <h1 class="clip">{{ app.project?.name ?? 'Tablewright' }}</h1>
          <ChevronDown class="soft" />
        </button>
      </ActionMenu>
    </div>
    <div class="steer">
      <button class="icon" aria-label="Back" :disabled="!browser.view?.canGoBack" @click="browser.navigate('back')">
        <ArrowLeft />
      </button>
      <button
        class="icon"
        aria-label="Forward"
        :disabled="!browser.view?.canGoForward"
        @click="browser.navigate('forward')"
      >
        <ArrowRight />
      </button>
      <button v-if="isLoading" class="icon" aria-label="Stop loading" @click="browser.navigate('stop')"><X /></button>
      <button
        v-else
        class="icon"
        :aria-label="layout.browsing ? 'Reload' : 'Read this source again'"
        :title="layout.browsing ? 'Reload' : 'Read this source again'"
        :disabled="commands.action('readAgain').disabled"
        @click="commands.run('readAgain')"
      >
        <RotateCw />
      </button>
    </div>
    <input
      v-model="address"
      class="field address grow"
      aria-label="Address"
      placeholder="Type an address to browse, log in or search, then extract"
      spellcheck="false"
      data-focus="address"
      @focus="($event.target as HTMLInputElement).select()"
      @keydown.enter="browser.go(address)"
      @keydown.esc="address = current"
    />
    <template v-if="app.sources.length > 0">
      <button
        v-if="!wrapper.open"
        class="button"
        :disabled="review.queue.length === 0"
        :title="`Go to the most doubtful mapping (${commands.action('reviewNext').keys})`"
        @click="review.next"
      >
        {{ review.queue.length > 0 ? `Review next (${review.queue.length})` : 'Nothing doubtful' }}
      </button>
      <button class="button primary" :disabled="commands.action('export').disabled" @click="commands.run('export')">
        Export…
      </button>
    </template>
  </header>
</template>

<style scoped>
.bar {
  display: flex;
  gap: 8px;
  align-items: center;
  height: 48px;
  padding: 0 14px 0 8px;
  border-bottom: 1px solid var(--line-strong);
}
.project {
  width: calc(var(--side) - 12px);
}
.name {
  max-width: 100%;
  padding: 5px 8px;
  border-radius: 6px;
}
.name:hover {
  background: var(--hover);
}
h1 {
  font-size: 14px;
  font-weight: 600;
}
.steer {
  display: flex;
}
.address {
  padding: 5px 12px;
  background: var(--surface-sunken);
}
</style>
