<!-- The page in view, the ontology in force, and the way out. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useWorkbench } from '../stores/workbench'

const workbench = useWorkbench()
const ontologyId = computed({
  get: () => workbench.ontology?.id,
  set: (id) => void workbench.useOntology(workbench.ontologies.find((one) => one.id === id)),
})
</script>

<template>
  <header class="bar">
    <h1>Tablewright</h1>
    <button
      class="button address clip"
      :class="{ soft: !workbench.source }"
      :title="workbench.source?.path"
      @click="workbench.openPages"
    >
      {{ workbench.source ? `${workbench.source.folder} › ${workbench.source.name}` : 'Open a page…' }}
    </button>
    <button class="button" title="Read the page and the ontology from their files again" @click="workbench.reload">
      Read again
    </button>
    <select v-model="ontologyId" class="button" aria-label="Ontology">
      <option v-for="{ id, name } in workbench.ontologies" :key="id" :value="id">
        {{ name.replace(/\.onto$/, '') }}
      </option>
    </select>
    <button class="button primary" :disabled="!workbench.report?.listings.length" @click="workbench.exportCsv">
      Export CSV…
    </button>
  </header>
</template>

<style scoped>
.bar {
  display: flex;
  gap: 10px;
  align-items: center;
  height: 48px;
  padding: 0 14px;
  border-bottom: 1px solid var(--line);
}
h1 {
  flex: none;
  width: calc(var(--side) - 24px);
  font-size: 14px;
  font-weight: 700;
}
.address {
  flex: 1;
  background: var(--surface-sunken);
}
select {
  max-width: 200px;
}
</style>
