<!-- One mapping as a chain of steps. The chosen step has its sentence, and its table before and after. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { MappingReport } from '../../src-core/report'
import StepTable from './StepTable.vue'

const { mapping } = defineProps<{ mapping: MappingReport }>()
const current = ref(0)
const step = computed(() => mapping.steps[current.value] ?? mapping.steps[0]!)
</script>

<template>
  <div class="steps">
    <ol aria-label="Steps">
      <li v-for="({ symbol, name }, index) in mapping.steps" :key="index">
        <button
          class="button"
          :class="{ primary: index === current }"
          :aria-pressed="index === current"
          @click="current = index"
          @focus="current = index"
        >
          {{ symbol }} {{ name }}
        </button>
      </li>
    </ol>
    <p>{{ step.sentence }}</p>
    <div class="tables">
      <template v-for="(before, index) in step.before" :key="index">
        <StepTable :preview="before" label="Before" />
        <span class="soft" aria-hidden="true">{{ index < step.before.length - 1 ? step.symbol : '→' }}</span>
      </template>
      <StepTable :preview="step.after" label="After" changed />
    </div>
    <p v-for="doubt in mapping.doubts" :key="doubt" class="doubt small">! {{ doubt }}</p>
    <p class="soft small">Why: {{ mapping.reasons.join('; ') }}.</p>
  </div>
</template>

<style scoped>
.steps {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 10px 14px 12px;
}
ol {
  display: flex;
  flex-wrap: wrap;
  gap: 5px 0;
}
li + li::before {
  content: '›';
  margin: 0 6px;
  color: var(--text-soft);
}
.button {
  padding: 2px 9px;
  font-size: 12px;
}
.tables {
  display: flex;
  gap: 8px;
  align-items: flex-start;
}
.tables > span {
  padding-top: 26px;
}
.small {
  font-size: 12px;
}
</style>
