<!-- What the user must not miss: a failed action, work that is not on disk, damaged files. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref } from 'vue'
import { bridge } from '../bridge'
import { plainly } from '../shared/messages'
import { useApp } from '../stores/app'
import { useCommands } from '../stores/commands'

const [app, commands] = [useApp(), useCommands()]
/** The project whose damage has been taken note of. */
const dismissed = ref<string>()
</script>

<template>
  <div v-if="app.project?.unsaved" class="banner callout bad row-of" role="alert">
    <p class="grow">
      <b>Your latest changes are not saved.</b> {{ plainly(app.project.unsaved) }} They are kept while the app is open.
    </p>
    <button class="button small" @click="app.attempt(bridge.saveAgain())">Try again</button>
    <button class="button small" @click="commands.run('saveProjectAs')">Save elsewhere…</button>
  </div>
  <div
    v-if="app.project?.damaged.length && dismissed !== app.project.folder"
    class="banner callout row-of"
    role="alert"
  >
    <div class="grow">
      <p v-for="message in app.project.damaged" :key="message">{{ message }}</p>
      <p>The rest of the project is open. Mend or restore the file, then open the project again.</p>
    </div>
    <button class="button small" @click="commands.run('showProjectFolder')">Show folder</button>
    <button class="icon" aria-label="Dismiss" @click="dismissed = app.project.folder"><X /></button>
  </div>
  <div v-if="app.failure" class="banner callout bad row-of" role="alert">
    <p class="grow">{{ app.failure }}</p>
    <button class="icon" aria-label="Dismiss" @click="app.failure = undefined"><X /></button>
  </div>
</template>

<style scoped>
.banner {
  flex: none;
  max-height: 30%;
  padding: 6px 8px 6px 14px;
  overflow: auto;
  border-bottom: 1px solid var(--line);
  border-radius: 0;
  white-space: pre-line;
}
.button {
  color: var(--text);
}
</style>
