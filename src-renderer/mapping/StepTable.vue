<!-- One side of a preview. What the step has changed is marked, and so is the selected record. -->
<script setup lang="ts">
import type { Preview } from '../../src-core/mapping/previews'
import { useSelection } from '../stores/selection'

const { preview, others, isAfter } = defineProps<{
  label: string
  preview: Preview
  others: Preview[]
  isAfter?: boolean
}>()
const selection = useSelection()

const cellsOf = (row: number): string[] =>
  others.flatMap(({ rows }) => rows.filter((one) => one.row === row || one.row < 0)).flatMap(({ cells }) => cells)
const isNewColumn = (name: string): boolean =>
  isAfter && others.length > 0 && others.every(({ columns }) => !columns.includes(name))
const isChanged = (row: number, text: string): boolean =>
  isAfter && others.length > 0 && !cellsOf(row).includes(text) && (text !== '' || cellsOf(row).some(Boolean))
const isDropped = (row: number, cells: string[]): boolean =>
  !isAfter && row >= 0 && cells.some(Boolean) && !cellsOf(row).some(Boolean)
</script>

<template>
  <table :aria-label="label" :style="{ flex: Math.max(1, preview.columns.length) }">
    <thead>
      <tr>
        <th
          v-for="name in preview.columns"
          :key="name"
          class="clip"
          :class="{ changed: isNewColumn(name) }"
          :title="name"
        >
          {{ name }}
        </th>
        <th v-if="preview.columns.length === 0">Records</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="({ row, cells }, index) in preview.rows"
        :key="index"
        :class="{ selected: row === selection.row, dropped: isDropped(row, cells) }"
        @click="row >= 0 && (selection.row = row)"
      >
        <td
          v-for="(text, x) in cells"
          :key="x"
          class="clip"
          :class="{ changed: isChanged(row, text), soft: !text }"
          :title="text"
        >
          {{ text || '—' }}
        </td>
        <td v-if="cells.length === 0" class="soft">Row {{ row + 1 }}</td>
      </tr>
      <tr v-if="preview.rows.length === 0">
        <td class="soft" :colspan="preview.columns.length">no rows</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 0;
  border-collapse: collapse;
  font-size: 12px;
  table-layout: fixed;
}
th,
td {
  height: 24px;
  padding: 0 7px;
  border: 1px solid var(--line);
  text-align: left;
}
th {
  background: var(--surface-sunken);
  font-weight: 600;
}
.changed {
  background: var(--good-wash);
}
td.changed {
  font-weight: 500;
}
.dropped {
  color: var(--text-soft);
  text-decoration: line-through;
}
.selected td:first-child {
  box-shadow: inset 3px 0 var(--accent);
}
</style>
