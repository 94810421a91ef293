<!-- A source relation, one record a row. The selected source's follows the selection; another one only looks on. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { ListingView } from '../../src-core/views/overview'
import type { RowView } from '../../src-core/views/rows'
import { bridge } from '../bridge'
import DataGrid from '../shared/DataGrid.vue'
import { gridColumn } from '../shared/grid-columns'
import MarkedText from '../shared/MarkedText.vue'
import { useAnswer } from '../shared/use-answer'
import { useStretch } from '../shared/use-stretch'
import { useReview } from '../stores/review'
import { useSelection } from '../stores/selection'

const props = defineProps<{ source: string; index: number; listing: ListingView; selected?: boolean }>()
const [review, selection] = [useReview(), useSelection()]
const { inView, stretch } = useStretch()
const { value: loaded } = useAnswer(
  () => ({ listing: props.index, ...stretch.value }),
  async (args) => {
    const outcome = await bridge.ask(props.source, 'rows', args)
    return outcome.ok ? { ok: true as const, value: { start: args.start, rows: outcome.value } } : outcome
  },
)
const rowAt = (row: number): RowView | undefined => loaded.value?.rows[row - loaded.value.start]
const columns = computed(() =>
  props.listing.columns.map(({ name, role, sample }) =>
    gridColumn(role === 'Linked' ? `↳ ${name.slice(name.indexOf('/') + 1)}` : name, sample),
  ),
)

const ownRow = ref(-1)
const column = ref(0)
/** Where the selected value stands. It may be in a row above. */
const origins = computed(() =>
  (props.selected ? (selection.record?.origins ?? []) : []).filter(
    ({ source, attribute }) => source === 'T' && attribute === selection.attribute,
  ),
)
const isOrigin = (y: number, x: number): boolean =>
  origins.value.some((origin) => origin.row === y && origin.column === x)

// The column follows a selection that is made elsewhere.
watch(origins, (now) => {
  if (
    now[0] &&
    !now.some((origin) => origin.column === column.value) &&
    !document.activeElement?.matches('[aria-label="Source table"]')
  )
    column.value = now[0].column
})

function select(y: number, x: number, target?: EventTarget | null): void {
  const clicked = (target as HTMLElement | undefined)?.dataset.attribute
  const marked = rowAt(y)?.cells[x]?.flatMap(({ attribute }) => attribute ?? []) ?? []
  const isKept = clicked === undefined && (marked.includes(selection.attribute) || (!target && x === column.value))
  column.value = x
  if (!props.selected) ownRow.value = y
  else selection.row = y
  if (!isKept && marked.length > 0) selection.attribute = Number(clicked ?? marked[0])
}
</script>

<template>
  <DataGrid
    :label="selected ? 'Source table' : 'Other source table'"
    :columns="columns"
    :row-count="listing.rowCount"
    :row="selected ? selection.row : ownRow"
    :column="column"
    :row-class="(y) => rowAt(y)?.state"
    @select="select"
    @in-view="inView = $event"
    @keydown.delete="selected && review.toggleRow()"
  >
    <template #default="{ row, column: x }">
      <MarkedText :pieces="rowAt(row)?.cells[x] ?? []" :in-selected-row="isOrigin(row, x)" />
    </template>
  </DataGrid>
</template>

<style scoped>
:deep(.dropped),
:deep(.leftOut) {
  color: var(--text-soft);
}
:deep(.dropped) {
  font-style: italic;
}
:deep(.leftOut) {
  text-decoration: line-through;
}
</style>
