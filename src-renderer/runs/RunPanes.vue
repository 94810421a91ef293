<!-- The project's runs: each one's sources and changes, and the history of the selected record. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { bridge } from '../bridge'
import EmptyState from '../shared/EmptyState.vue'
import SplitView from '../shared/SplitView.vue'
import { useAnswer } from '../shared/use-answer'
import { useApp } from '../stores/app'
import { useCommands } from '../stores/commands'
import ChangesPane from './ChangesPane.vue'
import HistoryPane from './HistoryPane.vue'
import RunList from './RunList.vue'
import SourcesPane from './SourcesPane.vue'

const [app, commands] = [useApp(), useCommands()]
const [chosen, record] = [ref<number>(), ref<number>()]
const last = computed(() => app.project?.runs.last?.run)
watch(last, () => (chosen.value = undefined))
const run = computed({ get: () => chosen.value ?? last.value, set: (value) => (chosen.value = value) })
const { value: report } = useAnswer(
  () => run.value && { run: run.value, last: last.value },
  (args) => bridge.runReport((args as { run: number }).run),
  { once: true },
)
</script>

<template>
  <SplitView name="run columns" direction="horizontal" :sizes="{ runs: 26, run: 74 }">
    <template #runs><RunList v-model="run" /></template>
    <template #run>
      <SplitView
        v-if="last && report"
        name="run rows"
        direction="vertical"
        :sizes="{ sources: 35, changes: 38, history: 27 }"
      >
        <template #sources><SourcesPane :report="report" /></template>
        <template #changes><ChangesPane v-model="record" :report="report" /></template>
        <template #history><HistoryPane :record="record" /></template>
      </SplitView>
      <EmptyState v-else-if="!last" class="first" title="No run yet">
        A run reads every source again with its approved mappings and wrappers, and keeps the result. From the second
        one on, you see here what was added, changed and removed, and which sites need a look.
        <template #actions>
          <button class="button" @click="commands.run('runSettings')">Set a schedule…</button>
        </template>
      </EmptyState>
    </template>
  </SplitView>
</template>

<style scoped>
.first {
  height: 100%;
}
</style>
