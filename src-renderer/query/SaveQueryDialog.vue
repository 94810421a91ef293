<!-- Keeps the query in the project, under a name. -->
<script setup lang="ts">
import { ref } from 'vue'
import ModalDialog from '../shared/ModalDialog.vue'
import { useLayout } from '../stores/layout'
import { useQuery } from '../stores/query'

const [layout, query] = [useLayout(), useQuery()]
const name = ref(query.name ?? '')

async function save(): Promise<void> {
  await query.save(name.value)
  layout.dialog = undefined
}
</script>

<template>
  <ModalDialog title="Save the query" :width="400" @submit="save">
    <div class="form">
      <label><span>Name</span><input v-model="name" class="field" required autofocus /></label>
    </div>
    <p v-if="name !== query.name && name in query.saved" class="callout">It replaces the query of that name.</p>
    <template #actions><button class="button primary">Save</button></template>
  </ModalDialog>
</template>
