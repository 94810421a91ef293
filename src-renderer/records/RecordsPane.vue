<!-- The target records, as they will be exported. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ValueReport } from '../../src-core/report'
import { plural } from '../../src-core/wording'
import DataGrid from '../shared/DataGrid.vue'
import EmptyState from '../shared/EmptyState.vue'
import { gridColumn, MEASURED_ROWS } from '../shared/grid-columns'
import { setClass } from '../shared/marks'
import PaneFrame from '../shared/PaneFrame.vue'
import { useSelection } from '../stores/selection'
import { useWorkbench } from '../stores/workbench'

const workbench = useWorkbench()
const selection = useSelection()

const valuesAt = (record: number, attribute: number): ValueReport[] =>
  selection.records[record]?.values[attribute] ?? []
const textOf = (values: ValueReport[]): string => values.map(({ value }) => value).join(', ')
const unitOf = (values: ValueReport[]): string => (values.length === 1 && values[0]!.unit ? ` ${values[0]!.unit}` : '')

const columns = computed(() => {
  const first = selection.records.slice(0, MEASURED_ROWS)
  const id = gridColumn(workbench.report?.schema.object ?? '', [String(selection.records.length)])
  const attributes = selection.attributes.map(({ name, unitColumn }, index) => ({
    ...gridColumn(
      name,
      first.map(({ values }) => textOf(values[index]!) + unitOf(values[index]!)),
      `swatch ${setClass(index)}`,
    ),
    numeric: unitColumn !== undefined,
  }))
  return [{ ...id, numeric: false }, ...attributes]
})

function select(record: number, column?: number): void {
  selection.selectRecord(record)
  if (column) selection.attribute = column - 1
}
</script>

<template>
  <PaneFrame :tabs="['Target records']">
    <template v-if="selection.records.length > 0" #remark>{{ plural(selection.records.length, 'record') }}</template>
    <DataGrid
      v-if="selection.records.length > 0"
      v-slot="{ row, column }"
      label="Target records"
      :columns="columns"
      :row-count="selection.records.length"
      :selected="selection.recordIndex"
      @select="select"
    >
      <span v-if="column === 0" class="soft">{{ row + 1 }}</span>
      <span v-else-if="valuesAt(row, column - 1).length === 0" class="soft" title="Missing">—</span>
      <span
        v-else
        class="value"
        :class="{ selected: row === selection.recordIndex && column - 1 === selection.attribute }"
        :title="textOf(valuesAt(row, column - 1))"
      >
        <span v-text="textOf(valuesAt(row, column - 1))" /><span
          class="soft"
          v-text="unitOf(valuesAt(row, column - 1))"
        />
      </span>
    </DataGrid>
    <EmptyState v-else>The records of a mapped page appear here.</EmptyState>
  </PaneFrame>
</template>

<style scoped>
.value {
  margin: 0 -3px;
  padding: 2px 3px;
  border-radius: 3px;
}
.selected {
  box-shadow: 0 0 0 2px var(--accent);
}
</style>
