<!-- A table of any length: only the rows in view exist. One cell is active, by click or with the arrow keys. -->
<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, onMounted, useId, useTemplateRef, watch } from 'vue'
import type { GridColumn } from './grid-columns'

const ROW_HEIGHT = 30

const props = defineProps<{
  label: string
  columns: GridColumn[]
  rowCount: number
  /** -1 for none. */
  row: number
  column: number
  headHeight?: number
  /** When it changes, the rows are in a new order, which is shown from its top. */
  order?: string
  rowClass?: (row: number) => string | undefined
}>()
const emit = defineEmits<{
  select: [row: number, column: number, target?: EventTarget | null]
  activate: []
  /** A right click. The row is -1 on a header. */
  point: [row: number, column: number, target: EventTarget | null]
  inView: [rows: [number, number]]
}>()
defineSlots<{ default(cell: { row: number; column: number }): unknown; head?(cell: { column: number }): unknown }>()

const id = useId()
const viewport = useTemplateRef<HTMLElement>('viewport')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: props.rowCount,
    getScrollElement: () => viewport.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    paddingStart: props.headHeight ?? ROW_HEIGHT,
    scrollPaddingStart: props.headHeight ?? ROW_HEIGHT,
  })),
)
const items = computed(() => virtualizer.value.getVirtualItems())
/** Rows that scroll out of view lend their elements to those that scroll in. */
const slots = computed(() => Math.ceil(items.value.length / 4) * 4)
const sheetStyle = computed(() => ({
  height: `${virtualizer.value.getTotalSize()}px`,
  '--head': `${props.headHeight ?? ROW_HEIGHT}px`,
  '--columns': props.columns
    .map(({ width }, index) => (index === props.columns.length - 1 ? `minmax(${width}px, 1fr)` : `${width}px`))
    .join(' '),
  minWidth: `${props.columns.reduce((total, { width }) => total + width, 8)}px`,
}))
const activeId = computed(() => (items.value.some(({ index }) => index === props.row) ? `${id}-active` : undefined))

function revealRow(): void {
  if (props.row >= 0) virtualizer.value.scrollToIndex(props.row)
}

function revealColumn(): void {
  const [box, head] = [
    viewport.value,
    viewport.value?.querySelectorAll<HTMLElement>('[role=columnheader]')[props.column],
  ]
  if (!box || !head) return
  const right = head.offsetLeft + Math.min(head.offsetWidth, props.columns[props.column]!.width) - box.clientWidth
  box.scrollLeft = Math.min(Math.max(box.scrollLeft, right), props.column === 0 ? 0 : head.offsetLeft)
}

watch(
  [() => props.order, () => props.row],
  ([order], [before]) => (order === before ? revealRow() : viewport.value?.scrollTo({ top: 0 })),
  { flush: 'post' },
)
watch(() => props.column, revealColumn, { flush: 'post' })
watch(items, (shown) => emit('inView', [shown[0]?.index ?? 0, shown.at(-1)?.index ?? 0]))
onMounted(() => requestAnimationFrame(revealRow))

function move(event: KeyboardEvent): void {
  if (event.target !== viewport.value || event.ctrlKey || event.metaKey) return
  const page = Math.max(1, Math.floor(viewport.value!.clientHeight / ROW_HEIGHT) - 2)
  const steps: Record<string, [number, number]> = {
    ArrowDown: [1, 0],
    ArrowUp: [-1, 0],
    ArrowRight: [0, 1],
    ArrowLeft: [0, -1],
    PageDown: [page, 0],
    PageUp: [-page, 0],
    End: [Infinity, 0],
    Home: [-Infinity, 0],
  }
  const [step, activates] = [steps[event.key], event.key === 'Enter' || event.key === 'F2']
  if (step || activates) event.preventDefault()
  if (activates) emit('activate')
  const within = (place: number, length: number): number => Math.max(0, Math.min(length - 1, place))
  if (step)
    emit('select', within(props.row + step[0], props.rowCount), within(props.column + step[1], props.columns.length))
}

defineExpose({ focus: () => viewport.value?.focus() })
</script>

<template>
  <div
    ref="viewport"
    class="viewport"
    role="grid"
    tabindex="0"
    :aria-label="label"
    :aria-rowcount="rowCount + 1"
    :aria-activedescendant="activeId"
    @keydown="move"
  >
    <div class="sheet" role="rowgroup" :style="sheetStyle">
      <div class="row head" role="row" aria-rowindex="1">
        <div
          v-for="({ label: name, numeric, sorted }, x) in columns"
          :key="x"
          role="columnheader"
          class="cell clip"
          :class="{ numeric }"
          :aria-sort="sorted"
          :title="name"
          @contextmenu="emit('point', -1, x, $event.target)"
        >
          <slot name="head" :column="x">{{ name }}</slot>
        </div>
      </div>
      <div
        v-for="{ index: y, start } in items"
        :key="y % slots"
        class="row body"
        role="row"
        :class="rowClass?.(y)"
        :aria-rowindex="y + 2"
        :aria-selected="y === row"
        :style="{ top: `${start}px` }"
      >
        <div
          v-for="({ numeric }, x) in columns"
          :id="y === row && x === column ? activeId : undefined"
          :key="x"
          role="gridcell"
          class="cell clip"
          :class="{ numeric, active: y === row && x === column }"
          @click="emit('select', y, x, $event.target)"
          @contextmenu="emit('point', y, x, $event.target)"
          @dblclick="emit('activate')"
        >
          <slot :row="y" :column="x" />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.viewport {
  flex: 1;
  min-height: 60px;
  overflow: auto;
  outline: none;
  font-variant-numeric: tabular-nums;
}
.sheet {
  position: relative;
}
.row.body {
  contain: layout style;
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
  height: var(--head);
  background: var(--surface-sunken);
  font-weight: 600;
}
.viewport:focus-visible .head {
  box-shadow: inset 0 -2px var(--accent);
}
.body {
  position: absolute;
  contain: strict;
}
.body[aria-selected='true'] {
  background: var(--accent-wash);
}
.cell {
  padding: 0 8px;
  border-radius: 4px;
}
.viewport:focus .active {
  box-shadow: inset 0 0 0 1px var(--accent);
}
.numeric:not(:last-child) {
  text-align: right;
}
</style>
