<!-- A few rows of a relation, before or after a step. -->
<script setup lang="ts">
import type { Preview } from '../../src-core/mapping/previews'
import { useSelection } from '../stores/selection'

defineProps<{ preview: Preview; label: string; changed?: boolean }>()
const selection = useSelection()
</script>

<template>
  <table :aria-label="label" :class="{ changed }" :style="{ flexGrow: preview.columns.length + 1 }">
    <thead>
      <tr>
        <th v-for="column in preview.columns" :key="column" class="clip" :title="column">{{ column }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ row, cells }, index) in preview.rows" :key="index" :class="{ selected: row === selection.row }">
        <td v-for="(cell, x) in cells" :key="x" class="clip" :class="{ soft: !cell }" :title="cell">
          {{ cell || '—' }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  flex-basis: 0;
  width: 0;
  border-collapse: collapse;
  font-size: 12px;
  table-layout: fixed;
}
th,
td {
  padding: 3px 7px;
  border: 1px solid var(--line);
  text-align: left;
}
th {
  background: var(--surface-sunken);
  font-weight: 600;
}
.changed th {
  background: color-mix(in srgb, var(--good) 12%, transparent);
}
.selected {
  background: var(--accent-wash);
}
</style>
