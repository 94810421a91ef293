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
import { useSelection } from '../stores/selection'
import WelcomeView from './WelcomeView.vue'

const [layout, selection] = [useLayout(), useSelection()]
const columns = useTemplateRef<InstanceType<typeof SplitView>>('columns')
const right = useTemplateRef<InstanceType<typeof SplitView>>('right')

// A page, a table or an author needs more room than the ontology's pane has at first.
watch(
  [() => (layout.beside ? 45 : layout.authoring ? 72 : 0), right],
  ([share], _, onCleanup) => share > 0 && right.value && onCleanup(right.value.widenFirst(share)),
  { flush: 'post' },
)
watch(
  [() => layout.authoring, columns],
  ([isOn], _, onCleanup) => isOn && columns.value && onCleanup(columns.value.narrowFirst(50)),
  { flush: 'post' },
)
</script>

<template>
  <SplitView ref="columns" name="columns" direction="horizontal" :sizes="{ left: 60, right: 40 }">
    <template #left>
      <WelcomeView v-if="!selection.source" />
      <SplitView v-else name="left" direction="vertical" :sizes="{ source: 45, pairs: 16, records: 39 }">
        <template #source><SourcePane /></template>
        <template #pairs><PairsPane /></template>
        <template #records><RecordsPane /></template>
      </SplitView>
    </template>
    <template #right>
      <OntologyPane v-if="!selection.source" />
      <SplitView v-else ref="right" name="right" direction="vertical" :sizes="{ upper: 30, mapping: 70 }">
        <template #upper>
          <BesidePane v-if="layout.beside" />
          <OntologyPane v-show="!layout.beside" />
        </template>
        <template #mapping><MappingPane /></template>
      </SplitView>
    </template>
  </SplitView>
</template>
