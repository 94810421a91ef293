<!-- The traversal graph (Figure 5 of the anchors-and-hops paper), of the selected field or of all, and the hop that is being edited. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import EmptyState from '../shared/EmptyState.vue'
import PaneFrame from '../shared/PaneFrame.vue'
import { useWrapper } from '../stores/wrapper'
import GraphBranch from './GraphBranch.vue'
import HopEditor from './HopEditor.vue'

const wrapper = useWrapper()
const tab = ref<'field' | 'all'>('field')
const hops = computed(() =>
  (wrapper.view?.hops ?? []).filter(
    ({ serves }) =>
      tab.value === 'all' || serves.some((name) => name === wrapper.field?.name || name === wrapper.field?.group),
  ),
)
const addRoute = (): unknown =>
  (wrapper.draft = {
    place: { name: wrapper.field!.name, route: wrapper.field!.routes },
    hop: wrapper.field!.group ? './/' : '//',
  })
</script>

<template>
  <PaneFrame v-model="tab" label="Traversal graph" :tabs="{ field: 'Routes of this field', all: 'Whole graph' }">
    <template #tools><button v-if="wrapper.field" class="button small" @click="addRoute">Add a route</button></template>
    <EmptyState v-if="hops.length === 0">The anchors and hops that lead to each field show here.</EmptyState>
    <div v-else class="graph">
      <p class="soft">Page</p>
      <GraphBranch :hops="hops" :from="undefined" />
    </div>
    <HopEditor v-if="wrapper.draft" :key="JSON.stringify(wrapper.draft.place)" />
  </PaneFrame>
</template>

<style scoped>
.graph {
  flex: 1;
  min-height: 0;
  padding: 8px 14px;
  overflow: auto;
}
</style>
