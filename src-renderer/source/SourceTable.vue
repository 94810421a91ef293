<!-- The source relation with its mapped values marked, and below it what else the user should know. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ListingReport, Report } from '../../src-core/report'
import DataGrid from '../shared/DataGrid.vue'
import { gridColumn, MEASURED_ROWS } from '../shared/grid-columns'
import MarkedText from '../shared/MarkedText.vue'
import { inCell, piecesOf, type Piece } from '../shared/marks'
import { withoutFlags } from '../shared/messages'
import { useSelection } from '../stores/selection'

const { listing, report } = defineProps<{ listing: ListingReport; report: Report }>()
const selection = useSelection()

const columns = computed(() =>
  listing.columns.map((name, x) =>
    gridColumn(
      name,
      listing.rows.slice(0, MEASURED_ROWS).map((row) => row[x]!),
    ),
  ),
)
const notes = computed(() => report.candidates[listing.table - 1]!.notes.join(' '))

function cellPieces(row: number, column: number): Piece[] {
  const own = selection.recordsByRow.get(row)?.values
  return piecesOf(listing.rows[row]![column]!, own, inCell(row, column))
}

const linePieces = ({ row, text }: ListingReport['lines'][number]): Piece[] =>
  piecesOf(text, listing.records[0]?.values, (origin) => origin.source === 't' && origin.row === row)
</script>

<template>
  <DataGrid
    v-slot="{ row, column }"
    label="Source table"
    :columns="columns"
    :row-count="listing.rows.length"
    :selected="selection.row"
    :is-dimmed="(row) => !selection.recordsByRow.has(row)"
    @select="(row) => (selection.row = row)"
  >
    <MarkedText :pieces="cellPieces(row, column)" :in-selected-row="row === selection.row" />
  </DataGrid>
  <div v-if="listing.lines.length > 0 || notes || report.warnings.length > 0" class="remarks" tabindex="0">
    <p v-for="line in listing.lines" :key="line.row">
      <span class="soft">Around the table: </span>
      <MarkedText :pieces="linePieces(line)" in-selected-row />
    </p>
    <p v-for="warning in report.warnings" :key="warning" class="doubt">! {{ withoutFlags(warning) }}</p>
    <p v-if="notes" class="soft">{{ notes }}</p>
  </div>
</template>

<style scoped>
.remarks {
  display: grid;
  flex: none;
  gap: 3px;
  max-height: 36%;
  padding: 8px 14px;
  overflow: auto;
  border-top: 1px solid var(--line);
  font-size: 12px;
}
</style>
