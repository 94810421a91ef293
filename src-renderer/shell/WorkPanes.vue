<!-- From the page to the records on the left; the ontology, or a second view of the data, and the mapping on the right. -->
<script setup lang="ts">
import MappingPane from '../mapping/MappingPane.vue'
import OntologyPane from '../ontology/OntologyPane.vue'
import PairsPane from '../pairs/PairsPane.vue'
import RecordsPane from '../records/RecordsPane.vue'
import SplitView from '../shared/SplitView.vue'
import BesidePane from '../source/BesidePane.vue'
import SourcePane from '../source/SourcePane.vue'
import { useLayout } from '../stores/layout'

const layout = useLayout()
</script>

<template>
  <SplitView name="columns" direction="horizontal" :sizes="{ left: 58, right: 42 }">
    <template #left>
      <SplitView name="left" direction="vertical" :sizes="{ source: 45, pairs: 16, records: 39 }">
        <template #source><SourcePane /></template>
        <template #pairs><PairsPane /></template>
        <template #records><RecordsPane /></template>
      </SplitView>
    </template>
    <template #right>
      <SplitView
        v-if="layout.beside"
        name="right, side by side"
        direction="vertical"
        :sizes="{ beside: 45, mapping: 55 }"
      >
        <template #beside><BesidePane /></template>
        <template #mapping><MappingPane /></template>
      </SplitView>
      <SplitView v-else name="right" direction="vertical" :sizes="{ ontology: 28, mapping: 72 }">
        <template #ontology><OntologyPane /></template>
        <template #mapping><MappingPane /></template>
      </SplitView>
    </template>
  </SplitView>
</template>
