<!-- A few rows before a step or a correction, and after it. -->
<script setup lang="ts">
import type { Preview } from '../../src-core/mapping/previews'
import StepTable from './StepTable.vue'

defineProps<{ before: Preview[]; after: Preview; symbol?: string }>()
</script>

<template>
  <div class="tables">
    <template v-for="(preview, index) in before" :key="index">
      <StepTable label="Before" :preview="preview" :others="[after]" />
      <span class="sign soft" aria-hidden="true">{{ index < before.length - 1 ? symbol : '→' }}</span>
    </template>
    <StepTable label="After" :preview="after" :others="before" is-after />
  </div>
</template>

<style scoped>
.tables {
  display: flex;
  gap: 6px;
  align-items: flex-start;
}
.sign {
  line-height: 24px;
}
</style>
