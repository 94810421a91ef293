<!-- The source table, or the evidence for choosing it. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import EmptyState from '../shared/EmptyState.vue'
import { withoutFlags } from '../shared/messages'
import PaneFrame from '../shared/PaneFrame.vue'
import { useSelection } from '../stores/selection'
import { useWorkbench } from '../stores/workbench'
import CandidateList from './CandidateList.vue'
import SourceTable from './SourceTable.vue'

const [TABLE, WHY] = [0, 1]
const workbench = useWorkbench()
const selection = useSelection()
const tab = ref(TABLE)
const whyNone = computed(() =>
  withoutFlags(workbench.report?.warnings.join('\n') ?? '').replace(/^No \S+ records[.:] (.)/m, (_, first: string) =>
    first.toUpperCase(),
  ),
)
watch(
  () => workbench.report,
  () => (tab.value = TABLE),
)
</script>

<template>
  <PaneFrame v-model="tab" :tabs="['Source table', 'Why this table?']">
    <template #remark>
      <label
        ><input
          type="checkbox"
          :checked="workbench.source?.includeHidden"
          @change="workbench.adjust({ includeHidden: !workbench.source?.includeHidden, table: undefined })"
        />
        Hidden rows</label
      >
      <span v-if="selection.listing" class="clip"
        >Table {{ selection.listing.table }} of {{ workbench.report?.candidates.length }}</span
      >
    </template>
    <EmptyState v-if="!workbench.source?.outcome">Reading {{ workbench.source?.name }}…</EmptyState>
    <EmptyState
      v-else-if="workbench.check?.ok && !workbench.check.value.schema"
      failed
      :title="`${workbench.ontology?.name} has errors`"
    >
      They are listed under its text, at the right. Correct the file in your editor, then read it again.
      <template #actions><button class="button" @click="workbench.reload">Read again</button></template>
    </EmptyState>
    <EmptyState v-else-if="!workbench.source.outcome.ok" failed :title="`${workbench.source.name} could not be mapped`">
      {{ workbench.source.outcome.message.replace(/^./, (first) => first.toUpperCase()) }}
      <template #actions><button class="button" @click="workbench.reload">Read again</button></template>
    </EmptyState>
    <CandidateList v-else-if="tab === WHY" :report="workbench.source.outcome.value" />
    <SourceTable v-else-if="selection.listing" :listing="selection.listing" :report="workbench.source.outcome.value" />
    <EmptyState v-else :title="`No ${workbench.report?.schema.object} records on this page`">
      {{ whyNone }}
      <template v-if="workbench.report?.candidates.length" #actions>
        <button class="button" @click="tab = WHY">See its tables</button>
      </template>
    </EmptyState>
  </PaneFrame>
</template>

<style scoped>
label {
  display: flex;
  gap: 4px;
  align-items: center;
  cursor: pointer;
}
input {
  margin: 0;
}
</style>
