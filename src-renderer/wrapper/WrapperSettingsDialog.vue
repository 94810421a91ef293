<!-- A wrapper's name, and the addresses that it is for. -->
<script setup lang="ts">
import { ref } from 'vue'
import { bridge } from '../bridge'
import ModalDialog from '../shared/ModalDialog.vue'
import { useApp } from '../stores/app'
import { useLayout } from '../stores/layout'
import { useWrapper } from '../stores/wrapper'

const [app, layout, wrapper] = [useApp(), useLayout(), useWrapper()]
const { id, urls } = wrapper.open!
const [name, patterns] = [ref(id), ref(urls.join('\n'))]

async function save(): Promise<void> {
  layout.dialog = undefined
  const lines = patterns.value.split('\n').map((line) => line.trim())
  const outcome = await app.attempt(bridge.changeWrapper(id, name.value.trim(), lines.filter(Boolean)))
  if (outcome.ok) wrapper.show(outcome.value)
}
</script>

<template>
  <ModalDialog title="Wrapper settings" @submit="save">
    <div class="form">
      <label><span>Name</span><input v-model="name" class="field" required autofocus /></label>
      <label
        ><span>Addresses</span><textarea v-model="patterns" class="field code" rows="4" spellcheck="false" />
      </label>
      <span class="indented soft"
        >One pattern a line, with * for any text. It reads each source that one of them fits.</span
      >
    </div>
    <template #actions><button class="button primary">Save</button></template>
  </ModalDialog>
</template>
