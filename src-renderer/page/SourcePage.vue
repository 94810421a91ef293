<!-- The page that the selected record is on, or its own page, with records and values marked. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue'
import EmptyState from '../shared/EmptyState.vue'
import { useBrowser } from '../stores/browser'
import { useLayout } from '../stores/layout'
import { useOntology } from '../stores/ontology'
import { useSelection } from '../stores/selection'
import PageSlot from './PageSlot.vue'

const { linked } = defineProps<{ linked: boolean }>()
const [browser, layout, selection] = [useBrowser(), useLayout(), useSelection()]
const ontology = useOntology()
const url = ref<string>()
const content = computed(() => ({
  source: selection.readyId!,
  listing: selection.listingIndex,
  // A table is chosen on the first page.
  row: layout.pointing ? -1 : selection.row,
  attribute: selection.attribute,
  linked,
  pointing: layout.pointing,
  spotlight: ontology.spotlight && { ...ontology.spotlight },
}))
const savedAt = computed(() =>
  new Date(selection.source?.readAt ?? 0).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
)

const cancel = ({ key }: KeyboardEvent): boolean => (layout.pointing &&= key !== 'Escape')
addEventListener('keydown', cancel)
onBeforeUnmount(() => removeEventListener('keydown', cancel))
</script>

<template>
  <EmptyState v-if="linked && !selection.overview?.linkedPages" title="No linked pages">
    {{
      selection.source?.follow
        ? 'These records do not link to pages of their own.'
        : 'Only this page was read. To read each record’s own page, turn on following in the source’s settings.'
    }}
  </EmptyState>
  <EmptyState v-else-if="linked && selection.record && !selection.record.link">
    This record has no page of its own that could be read. Select another.
  </EmptyState>
  <template v-else-if="selection.overview">
    <div v-if="layout.pointing" class="strip pointing row-of">
      <span class="grow clip">Click the table, or one of the cards, that holds the records.</span>
      <button class="link" @click="layout.pointing = false">Cancel</button>
    </div>
    <div v-else-if="selection.pointed?.isSelection" class="strip pointing row-of">
      <span class="grow clip">“{{ selection.pointed.text }}”</span>
      <button class="link" @click="layout.dialog = 'teach'">Say what this is…</button>
      <button class="link" @click="selection.pointed = undefined">Dismiss</button>
    </div>
    <div v-else class="strip soft row-of">
      <span class="grow clip" :title="url">{{ url?.replace(/^file:.*\//, '') }} · read {{ savedAt }}</span>
      <button v-if="url?.startsWith('http')" class="link" @click="browser.go(url)">Browse it</button>
    </div>
    <PageSlot :content="content" @shown="url = $event ?? url" />
  </template>
</template>

<style scoped>
.strip {
  flex: none;
  padding: 3px 14px;
  border-bottom: 1px solid var(--line);
  font-size: 12px;
}
.pointing {
  background: var(--accent-wash);
  font-weight: 600;
}
</style>
