/** The one selection that all panes share: a listing, a row of it, and an attribute. */
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useWorkbench } from './workbench'

export const useSelection = defineStore('selection', () => {
  const workbench = useWorkbench()
  const listingIndex = ref(0)
  const row = ref(0)
  /** By its place in the schema. */
  const attribute = ref<number>()

  const attributes = computed(() => workbench.report?.schema.attributes ?? [])
  const listing = computed(() => workbench.report?.listings[listingIndex.value])
  const recordsByRow = computed(() => new Map(listing.value?.records.map((record) => [record.row, record])))
  /** The records of all listings, in the order of their ids. */
  const records = computed(
    () =>
      workbench.report?.listings.flatMap((one, index) =>
        one.records.map((record) => ({ ...record, listing: index })),
      ) ?? [],
  )
  /** -1 if the selected row is no record. */
  const recordIndex = computed(() =>
    records.value.findIndex((record) => record.listing === listingIndex.value && record.row === row.value),
  )

  function selectRecord(index: number): void {
    const record = records.value[index]
    if (record) [listingIndex.value, row.value] = [record.listing, record.row]
  }

  watch(
    () => workbench.report,
    () => {
      ;[listingIndex.value, row.value] = [0, records.value[0]?.row ?? 0]
      const mappings = listing.value?.mappings ?? []
      const first = mappings.find(({ doubts }) => doubts.length > 0) ?? mappings[0]
      attribute.value = first && attributes.value.findIndex(({ name }) => name === first.attribute)
    },
  )

  return { listingIndex, row, attribute, attributes, listing, recordsByRow, records, recordIndex, selectRecord }
})
