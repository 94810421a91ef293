<!-- How many records there are, and what the last action came to. -->
<script setup lang="ts">
import { plural } from '../../src-core/wording'
import { useSelection } from '../stores/selection'
import { useWorkbench } from '../stores/workbench'

const workbench = useWorkbench()
const selection = useSelection()
</script>

<template>
  <footer class="soft">
    <span v-if="workbench.report"
      >{{ plural(selection.records.length, 'record') }} ·
      {{ plural(workbench.report.warnings.length, 'warning') }}</span
    >
    <span
      role="status"
      class="clip"
      :class="workbench.notice?.failed ? 'bad' : 'good'"
      :title="workbench.notice?.text"
      >{{ workbench.notice?.text }}</span
    >
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  gap: 24px;
  height: 27px;
  padding: 0 14px;
  border-top: 1px solid var(--line);
  font-size: 12px;
  line-height: 26px;
  white-space: nowrap;
}
</style>
