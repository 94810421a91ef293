<!-- The window: a bar, a list of what is open, and the panes from the page to the records. -->
<script setup lang="ts">
import { Pane, Splitpanes } from 'splitpanes'
import { bridge } from '../bridge'
import MappingPane from '../mapping/MappingPane.vue'
import OntologyPane from '../ontology/OntologyPane.vue'
import PairsPane from '../pairs/PairsPane.vue'
import RecordsPane from '../records/RecordsPane.vue'
import EmptyState from '../shared/EmptyState.vue'
import SourcePane from '../source/SourcePane.vue'
import { useWorkbench } from '../stores/workbench'
import SideBar from './SideBar.vue'
import StatusBar from './StatusBar.vue'
import TopBar from './TopBar.vue'

const workbench = useWorkbench()
bridge.onCommand((command) => void workbench[command]())
void workbench.start()
</script>

<template>
  <div class="window">
    <TopBar class="across" />
    <SideBar />
    <main>
      <Splitpanes :maximize-panes="false">
        <Pane :size="61" :min-size="30">
          <Splitpanes v-if="workbench.source" horizontal :maximize-panes="false">
            <Pane :size="48" :min-size="15"><SourcePane /></Pane>
            <Pane :size="16" :min-size="8"><PairsPane /></Pane>
            <Pane :size="36" :min-size="10"><RecordsPane /></Pane>
          </Splitpanes>
          <EmptyState v-else-if="workbench.started" class="welcome" title="Open a page to begin">
            Save a web page from your browser and open it here. Tablewright finds the records that the ontology
            describes, and maps them to its schema.
            <template #actions>
              <button class="button primary" @click="workbench.openPages">Open a page…</button>
              <button class="button" @click="workbench.openSample">Try the sample</button>
            </template>
          </EmptyState>
        </Pane>
        <Pane :size="39" :min-size="20">
          <Splitpanes horizontal :maximize-panes="false">
            <Pane :size="36" :min-size="8"><OntologyPane /></Pane>
            <Pane :size="64" :min-size="15"><MappingPane /></Pane>
          </Splitpanes>
        </Pane>
      </Splitpanes>
    </main>
    <StatusBar class="across" />
  </div>
</template>

<style scoped>
.window {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / var(--side) minmax(0, 1fr);
  height: 100%;
  --side: clamp(176px, 15vw, 220px);
}
.across {
  grid-column: 1 / -1;
}
.welcome {
  height: 100%;
}
</style>
