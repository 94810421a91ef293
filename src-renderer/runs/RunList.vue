<!-- The schedule, the run in hand, and the runs so far. -->
<script setup lang="ts">
import { CalendarClock, Play } from '@lucide/vue'
import { computed } from 'vue'
import { countsText, troubleText } from '../../src-core/runs/report'
import { bridge } from '../bridge'
import { plainly } from '../shared/messages'
import PaneFrame from '../shared/PaneFrame.vue'
import { useAnswer } from '../shared/use-answer'
import { useApp } from '../stores/app'
import { useCommands } from '../stores/commands'
import { scheduleText, timeText } from './times'

const selected = defineModel<number>()
const [app, commands] = [useApp(), useCommands()]
const state = computed(() => app.project!.runs)
const { value: runs } = useAnswer(
  () => state.value.last?.run,
  () => bridge.runs(),
  { once: true },
)
</script>

<template>
  <PaneFrame label="Runs">
    <template #tools>
      <button v-if="state.progress" class="button small" @click="bridge.cancelRun()">Stop</button>
      <button
        v-else
        class="button small primary"
        :title="commands.action('runNow').keys"
        @click="commands.run('runNow')"
      >
        <Play /> Run now
      </button>
    </template>
    <button class="entry schedule row-of" title="Schedule and key" @click="commands.run('runSettings')">
      <CalendarClock class="soft" />
      <span class="grow">
        {{ state.schedule ? scheduleText(state.schedule) : 'Not scheduled' }}
        <small v-if="state.schedule && !state.keepsSchedule" class="doubt"
          >Off on this computer, until you save it here</small
        >
        <small v-else-if="state.next && !state.progress" class="soft">Next: {{ timeText(state.next) }}</small>
      </span>
      <span class="link">Change…</span>
    </button>
    <p v-if="state.failure" class="callout bad" role="alert">{{ plainly(state.failure) }}</p>
    <ul v-if="state.last" aria-label="Runs">
      <li v-for="run in runs" :key="run.run">
        <button class="entry" :aria-current="run.run === selected" @click="selected = run.run">
          <span class="row-of"
            ><b class="grow">Run {{ run.run }}</b> <span class="soft">{{ timeText(run.started) }}</span></span
          >
          <small class="soft">{{ countsText(run) }}</small>
          <small v-if="troubleText(run)" :class="run.failed > 0 ? 'bad' : 'doubt'">{{ troubleText(run) }}</small>
        </button>
      </li>
    </ul>
  </PaneFrame>
</template>

<style scoped>
ul {
  overflow: auto;
}
.entry {
  width: 100%;
  padding: 7px 14px;
  border-bottom: 1px solid var(--line);
}
.schedule {
  background: var(--surface-sunken);
}
.entry:hover {
  background: var(--hover);
}
.entry[aria-current='true'] {
  background: var(--accent-wash);
}
.callout {
  padding-left: 14px;
  border-radius: 0;
}
b {
  font-weight: 600;
}
small {
  display: block;
  font-size: 12px;
}
</style>
