<!-- Each target attribute's mapping and its support. The selected one opens to show its steps. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { MappingReport } from '../../src-core/report'
import { grouped } from '../../src-core/wording'
import EmptyState from '../shared/EmptyState.vue'
import { setClass } from '../shared/marks'
import PaneFrame from '../shared/PaneFrame.vue'
import { useSelection } from '../stores/selection'
import MappingSteps from './MappingSteps.vue'

const AS_TEXT = 1
const selection = useSelection()
const tab = ref(0)

const entries = computed(() =>
  selection.attributes.map(({ name }, index) => ({
    name,
    index,
    mapping: selection.listing?.mappings.find(({ attribute }) => attribute === name),
  })),
)
const doubtful = computed(() => selection.listing?.mappings.filter(({ doubts }) => doubts.length > 0).length ?? 0)

function supportOf({ values, recognized, external, doubts }: MappingReport): string {
  const support = external ? 'page text' : `${grouped(recognized)}/${grouped(values)}`
  return doubts.length > 0 ? `${support} · review` : `✓ ${support}`
}
</script>

<template>
  <PaneFrame v-model="tab" :tabs="['Mapping', 'As text']">
    <template v-if="selection.listing" #remark>
      <span class="clip"
        >{{ selection.listing.mappings.length }} of {{ entries.length }} mapped{{
          doubtful > 0 ? ` · ${doubtful} to review` : ''
        }}</span
      >
    </template>
    <EmptyState v-if="!selection.listing">How each attribute is derived from the page appears here.</EmptyState>
    <div v-else-if="tab === AS_TEXT" class="text" tabindex="0">
      <code v-for="{ attribute, expression } in selection.listing.mappings" :key="attribute"
        ><b>{{ attribute }}</b> = {{ expression }}</code
      >
    </div>
    <ul v-else class="mappings">
      <li v-for="{ name, index, mapping } in entries" :key="name">
        <button
          class="line"
          :aria-expanded="index === selection.attribute"
          @click="selection.attribute = index === selection.attribute ? undefined : index"
        >
          <span class="name swatch clip" :class="setClass(index)">{{ name }}</span>
          <template v-if="mapping">
            <code class="expression clip soft" :title="mapping.expression">{{ mapping.expression }}</code>
            <span
              class="support"
              :class="mapping.doubts.length > 0 ? 'doubt' : 'good'"
              title="Values that the ontology recognizes, of all that the mapping gives"
              >{{ supportOf(mapping) }}</span
            >
          </template>
          <span v-else class="expression soft">not on this page</span>
        </button>
        <MappingSteps v-if="mapping && index === selection.attribute" :key="mapping.expression" :mapping="mapping" />
      </li>
    </ul>
  </PaneFrame>
</template>

<style scoped>
.mappings,
.text {
  overflow: auto;
}
.text {
  display: grid;
  gap: 8px;
  padding: 12px 14px;
}
.text code {
  padding-left: 16px;
  text-indent: -16px;
  overflow-wrap: anywhere;
}
li {
  border-bottom: 1px solid var(--line);
}
.line {
  display: flex;
  gap: 10px;
  align-items: baseline;
  width: 100%;
  padding: 5px 14px;
}
.line:hover {
  background: var(--surface-sunken);
}
.line[aria-expanded='true'] {
  background: var(--accent-wash);
}
.name {
  flex: none;
  min-width: 80px;
  max-width: 40%;
  font-weight: 600;
}
.expression {
  flex: 1;
}
.support {
  font-size: 12px;
  white-space: nowrap;
}
</style>
