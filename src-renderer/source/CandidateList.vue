<!-- "Why this table?": every candidate with its evidence, best first, and the means to read another. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { CandidateReport, Report } from '../../src-core/report'
import { plural } from '../../src-core/wording'
import EmptyState from '../shared/EmptyState.vue'
import { useWorkbench } from '../stores/workbench'

const SHOWN = 50
const VERDICTS: Record<CandidateReport['verdict'], string> = {
  chosen: 'Read',
  'also records': 'May hold records',
  'no records': 'No records',
}

const { report } = defineProps<{ report: Report }>()
const workbench = useWorkbench()
const candidates = computed(() => report.candidates.toSorted((a, b) => b.score - a.score).slice(0, SHOWN))
const signed = (points: number): string => `${points > 0 ? '+' : points < 0 ? '−' : ''}${Math.abs(points).toFixed(1)}`
</script>

<template>
  <EmptyState v-if="candidates.length === 0">The page has no tables.</EmptyState>
  <div v-else class="candidates">
    <p class="soft intro">
      A table with records scores {{ report.threshold }} or more.
      <button v-if="workbench.source?.table" class="link" @click="workbench.adjust({ table: undefined })">
        Let Tablewright choose again
      </button>
    </p>
    <details v-for="(candidate, rank) in candidates" :key="candidate.number" :open="rank === 0">
      <summary>
        <b>Table {{ candidate.number }}</b>
        <span class="columns clip soft"
          >{{ plural(candidate.rowCount, 'row') }}: {{ candidate.columns.join(', ') }}</span
        >
        <span :class="candidate.verdict === 'chosen' ? 'good' : 'soft'"
          >{{ VERDICTS[candidate.verdict] }} · {{ candidate.score.toFixed(1) }}</span
        >
      </summary>
      <ul>
        <li v-for="{ id, points, reason } in candidate.evidence" :key="id">
          <span class="points" :class="points > 0 ? 'good' : points < 0 ? 'bad' : 'soft'">{{ signed(points) }}</span>
          {{ reason }}
        </li>
      </ul>
      <button
        v-if="candidate.verdict !== 'chosen'"
        class="button"
        @click="workbench.adjust({ table: candidate.number })"
      >
        Read this table instead
      </button>
    </details>
  </div>
</template>

<style scoped>
.candidates {
  overflow: auto;
}
.intro {
  padding: 8px 14px;
  font-size: 12px;
}
details {
  border-top: 1px solid var(--line);
}
summary {
  display: flex;
  gap: 10px;
  padding: 6px 14px;
  white-space: nowrap;
  cursor: pointer;
}
summary::before {
  content: '▸';
  color: var(--text-soft);
}
details[open] > summary::before {
  content: '▾';
}
b {
  font-weight: 600;
}
.columns {
  flex: 1;
}
ul,
.button {
  margin: 0 14px 10px 32px;
}
.points {
  display: inline-block;
  width: 38px;
  margin-right: 6px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
