<!-- From the page to the records on the left; the ontology, or a second view of the data, and the mapping on the right. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import MappingPane from '../mapping/MappingPane.vue'
import OntologyPane from '../ontology/OntologyPane.vue'
import PairsPane from '../pairs/PairsPane.vue'
import RecordsPane from '../records/RecordsPane.vue'
import SplitView from '../shared/SplitView.vue'
import BesidePane from '../source/BesidePane.vue'
import SourcePane from '../source/SourcePane.vue'
import { useLayout } from '../stores/layout'

const layout = useLayout()
const right = useTemplateRef<InstanceType<typeof SplitView>>('right')

// A page or a table needs more room than the ontology's pane has at first.
watch(
  () => layout.beside !== undefined,
  (isOpen, _, onCleanup) => isOpen && right.value && onCleanup(right.value.widenFirst(45)),
)
</script>

<template>
  <SplitView name="columns" direction="horizontal" :sizes="{ left: 60, right: 40 }">
    <template #left>
      <SplitView name="left" direction="vertical" :sizes="{ source: 45, pairs: 16, records: 39 }">
        <template #source><SourcePane /></template>
        <template #pairs><PairsPane /></template>
        <template #records><RecordsPane /></template>
      </SplitView>
    </template>
    <template #right>
      <SplitView ref="right" name="right" direction="vertical" :sizes="{ upper: 28, mapping: 72 }">
        <template #upper>
          <BesidePane v-if="layout.beside" />
          <OntologyPane v-show="!layout.beside" />
        </template>
        <template #mapping><MappingPane /></template>
      </SplitView>
    </template>
  </SplitView>
</template>
