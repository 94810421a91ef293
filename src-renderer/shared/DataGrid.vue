<!-- A table of any length: only the rows in view exist. One row is selected, by click or with the arrow keys. -->
<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'
import type { GridColumn } from './grid-columns'

const ROW_HEIGHT = 30

const props = defineProps<{
  label: string
  columns: GridColumn[]
  rowCount: number
  selected: number
  isDimmed?: (row: number) => boolean
}>()
const emit = defineEmits<{ select: [row: number, column?: number] }>()
defineSlots<{ default(cell: { row: number; column: number }): unknown }>()

const viewport = useTemplateRef<HTMLElement>('viewport')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: props.rowCount,
    getScrollElement: () => viewport.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
  })),
)
const sheetStyle = computed(() => ({
  height: `${virtualizer.value.getTotalSize()}px`,
  '--columns': props.columns
    .map(({ width }, index) => (index === props.columns.length - 1 ? `minmax(${width}px, 1fr)` : `${width}px`))
    .join(' '),
  minWidth: `${props.columns.reduce((total, { width }) => total + width, 8)}px`,
}))

watch(
  () => props.selected,
  (row) => row >= 0 && virtualizer.value.scrollToIndex(row),
)

function move(event: KeyboardEvent): void {
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 10,
    PageUp: -10,
    End: Infinity,
    Home: -Infinity,
  }
  const step = steps[event.key]
  if (step === undefined) return
  event.preventDefault()
  emit('select', Math.max(0, Math.min(props.rowCount - 1, props.selected + step)))
}
</script>

<template>
  <div
    ref="viewport"
    class="viewport"
    role="grid"
    tabindex="0"
    :aria-label="label"
    :aria-rowcount="rowCount + 1"
    @keydown="move"
  >
    <div class="sheet" role="rowgroup" :style="sheetStyle">
      <div class="row head" role="row" aria-rowindex="1">
        <div
          v-for="(column, index) in columns"
          :key="index"
          role="columnheader"
          class="cell clip"
          :class="[column.marker, { numeric: column.numeric }]"
          :title="column.label"
        >
          {{ column.label }}
        </div>
      </div>
      <div
        v-for="{ index: row, start } in virtualizer.getVirtualItems()"
        :key="row"
        class="row body"
        role="row"
        :class="{ soft: isDimmed?.(row) }"
        :aria-rowindex="row + 2"
        :aria-selected="row === selected"
        :style="{ top: `${start}px` }"
      >
        <div
          v-for="(column, index) in columns"
          :key="index"
          role="gridcell"
          class="cell clip"
          :class="{ numeric: column.numeric }"
          @click="emit('select', row, index)"
        >
          <slot :row="row" :column="index" />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.viewport {
  flex: 1;
  min-height: 0;
  overflow: auto;
  font-variant-numeric: tabular-nums;
}
.sheet {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: var(--columns);
  width: 100%;
  height: 30px;
  padding-left: 6px;
  border-bottom: 1px solid var(--line);
  line-height: 29px;
}
.head {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface-sunken);
  font-weight: 600;
}
.body {
  position: absolute;
}
.body[aria-selected='true'] {
  background: var(--accent-wash);
}
.cell {
  padding: 0 8px;
}
.numeric:not(:last-child) {
  text-align: right;
}
</style>
