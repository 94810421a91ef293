<!-- Beside the source table: its page, the selected record's own page, or another source. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { bridge } from '../bridge'
import SourcePage from '../page/SourcePage.vue'
import EmptyState from '../shared/EmptyState.vue'
import PaneFrame from '../shared/PaneFrame.vue'
import { useAnswer } from '../shared/use-answer'
import { useApp } from '../stores/app'
import { useLayout } from '../stores/layout'
import SourceTable from './SourceTable.vue'

const [app, layout] = [useApp(), useLayout()]
const others = computed(() => app.sources.filter(({ summary }) => summary))
const other = computed(
  () => others.value.find(({ id }) => typeof layout.beside === 'object' && id === layout.beside.source)?.id,
)
const { value: overview } = useAnswer(
  () => other.value,
  (id) => bridge.ask(id, 'overview', {}),
  { subject: (id) => id },
)
</script>

<template>
  <PaneFrame label="Side by side">
    <template #title>
      <select v-model="layout.beside" class="field" aria-label="Show beside the source">
        <option value="page">The page</option>
        <option value="linked">The record’s linked page</option>
        <optgroup label="The table of">
          <option v-for="{ id, label } in others" :key="id" :value="{ source: id }">{{ label }}</option>
        </optgroup>
      </select>
    </template>
    <template #tools>
      <button class="icon" aria-label="Close side by side" @click="layout.beside = undefined"><X /></button>
    </template>
    <SourcePage v-if="typeof layout.beside === 'string'" :linked="layout.beside === 'linked'" />
    <SourceTable
      v-else-if="overview?.listings[0]"
      :key="other"
      :source="other!"
      :index="0"
      :listing="overview.listings[0]"
    />
    <EmptyState v-else-if="overview || !other">That source has no records. Choose another above.</EmptyState>
  </PaneFrame>
</template>

<style scoped>
select {
  margin-left: -6px;
  padding-block: 2px;
}
</style>
