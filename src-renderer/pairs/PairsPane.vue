<!-- The selected record as attribute-value pairs (section 4.1). A factored value is shown with the row that it serves. -->
<script setup lang="ts">
import { computed } from 'vue'
import { grouped } from '../../src-core/wording'
import EmptyState from '../shared/EmptyState.vue'
import MarkedText from '../shared/MarkedText.vue'
import { inCell, piecesOf } from '../shared/marks'
import PaneFrame from '../shared/PaneFrame.vue'
import { useSelection } from '../stores/selection'

const selection = useSelection()

const pairs = computed(() => {
  const { listing, row } = selection
  const values = selection.recordsByRow.get(row)?.values
  const origins = values?.flat().flatMap((value) => value.origins) ?? []
  return (listing?.columns ?? []).flatMap((label, column) => {
    const from = origins.find((origin) => origin.source === 'T' && origin.column === column)?.row ?? row
    const text = listing?.rows[from]?.[column]
    return text ? [{ label, filledDown: from !== row, pieces: piecesOf(text, values, inCell(from, column)) }] : []
  })
})
</script>

<template>
  <PaneFrame :tabs="['Attribute–value pairs']">
    <template v-if="selection.listing" #remark>
      {{
        selection.recordIndex < 0
          ? 'This row is no record'
          : `Record ${grouped(selection.recordIndex + 1)} of ${grouped(selection.records.length)}`
      }}
    </template>
    <EmptyState v-if="pairs.length === 0">The selected row appears here, value by value.</EmptyState>
    <ul v-else tabindex="0">
      <li v-for="{ label, filledDown, pieces } in pairs" :key="label">
        <span class="soft">{{ label }}{{ filledDown ? ' (from above)' : '' }}: </span>
        <MarkedText :pieces="pieces" in-selected-row />
      </li>
    </ul>
  </PaneFrame>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 18px;
  padding: 7px 14px;
  overflow: auto;
  line-height: 26px;
}
</style>
