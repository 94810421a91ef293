<!-- Stands in for a source that has nothing to show yet, and says what to do. -->
<script setup lang="ts">
import { computed } from 'vue'
import { bridge } from '../bridge'
import EmptyState from '../shared/EmptyState.vue'
import { plainly } from '../shared/messages'
import { useBrowser } from '../stores/browser'
import { useCommands } from '../stores/commands'
import { useOntology } from '../stores/ontology'
import { useSelection } from '../stores/selection'

const [browser, commands, selection] = [useBrowser(), useCommands(), useSelection()]
const ontology = useOntology()
const fault = computed(() => ontology.view?.diagnostics.find(({ severity }) => severity === 'error'))
const source = computed(() => selection.source!)
const error = computed(() => (source.value.status === 'error' ? source.value.error : selection.failure))
</script>

<template>
  <EmptyState v-if="error && ontology.view && !ontology.schema" title="The ontology cannot be used" failed>
    The source is as it was. It will be read once the ontology is mended.
    <template v-if="fault" #actions>
      <button class="button primary" @click="ontology.goTo(fault.file, fault.line, fault.column)">
        Go to line {{ fault.line }}
      </button>
    </template>
  </EmptyState>
  <EmptyState v-else-if="error" :title="`${source.label} could not be read`" failed>
    {{ plainly(error) }}
    <template #actions>
      <button class="button" @click="commands.run('readAgain')">Try again</button>
      <button v-if="source.isWeb" class="button" @click="browser.go(source.address)">Open in the browser</button>
      <button class="button" @click="commands.run('removeSource')">Remove</button>
    </template>
  </EmptyState>
  <EmptyState v-else-if="source.status === 'unread'" title="Not read yet">
    This computer has no saved copy of {{ source.address }}. Its approved mappings and fixes are in the project.
    <template #actions>
      <button class="button primary" @click="commands.run('readAgain')">Read it now</button>
      <button class="button" @click="commands.run('readAllAgain')">Read all sources</button>
    </template>
  </EmptyState>
  <EmptyState
    v-else-if="source.status === 'reading' || (source.status === 'waiting' && !source.readAt)"
    :title="source.status === 'reading' ? `Reading ${source.label}…` : 'Waiting for its turn'"
  >
    {{ source.progress ? `Page ${source.progress.pages}: ${source.progress.url}` : source.address }}
    <template #actions>
      <button class="button" @click="bridge.cancelReading([source.id])">
        {{ (source.progress?.pages ?? 0) > 1 ? 'Stop, and keep these pages' : 'Cancel' }}
      </button>
    </template>
  </EmptyState>
  <EmptyState v-else class="late">Looking for records…</EmptyState>
</template>

<style scoped>
/* Most sources are there before this could be read. */
.late {
  animation: appear 0s 300ms backwards;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
</style>
