<!-- The open sources, each with its state, and the ontologies. -->
<script setup lang="ts">
import { sum } from '../../src-core/collections'
import { grouped } from '../../src-core/wording'
import { useWorkbench, type SourceState } from '../stores/workbench'

const workbench = useWorkbench()

/** Pages of one name are told apart by their folders. */
const labelOf = (source: SourceState): string =>
  workbench.sources.some((other) => other !== source && other.name === source.name)
    ? `${source.folder}/${source.name}`
    : source.name

function stateOf({ outcome }: SourceState): { sign: string; tone: string; text: string } {
  if (!outcome) return { sign: '◌', tone: 'soft', text: 'reading' }
  if (!outcome.ok) return { sign: '✕', tone: 'bad', text: 'error' }
  const { listings, warnings } = outcome.value
  if (listings.length === 0) return { sign: '○', tone: 'soft', text: 'none' }
  const text = grouped(sum(listings.map(({ records }) => records.length)))
  return warnings.length > 0 ? { sign: '!', tone: 'doubt', text } : { sign: '✓', tone: 'good', text }
}
</script>

<template>
  <nav aria-label="Sources and ontologies">
    <h2>Sources</h2>
    <ul>
      <li v-for="one in workbench.sources" :key="one.id">
        <button class="item" :aria-current="one === workbench.source" :title="one.path" @click="workbench.source = one">
          <span class="sign" :class="stateOf(one).tone">{{ stateOf(one).sign }}</span>
          <span class="name clip">{{ labelOf(one) }}</span>
          <span class="state soft">{{ stateOf(one).text }}</span>
        </button>
        <button class="close soft" :aria-label="`Close ${one.name}`" @click="workbench.closeSource(one)">✕</button>
      </li>
    </ul>
    <button class="item soft" @click="workbench.openPages">+ Open a page…</button>

    <h2>Ontologies</h2>
    <ul>
      <li v-for="one in workbench.ontologies" :key="one.id">
        <button
          class="item"
          :aria-current="one === workbench.ontology"
          :title="one.path"
          @click="workbench.useOntology(one)"
        >
          <span class="name clip">{{ one.name.replace(/\.onto$/, '') }}</span>
        </button>
      </li>
    </ul>
    <button class="item soft" @click="workbench.openOntology">+ Open an ontology…</button>
  </nav>
</template>

<style scoped>
nav {
  padding: 0 8px 8px;
  overflow: auto;
  border-right: 1px solid var(--line);
  background: var(--surface-sunken);
}
h2 {
  margin: 18px 8px 6px;
  color: var(--text-soft);
  font-size: 11px;
  font-weight: 600;
  letter-spacing: 0.04em;
  text-transform: uppercase;
}
li {
  position: relative;
}
.item {
  display: flex;
  gap: 6px;
  width: 100%;
  padding: 5px 8px;
  border-radius: 6px;
  white-space: nowrap;
}
.item:hover {
  background: var(--line);
}
.item[aria-current='true'] {
  background: var(--accent-wash);
  font-weight: 500;
}
.sign {
  flex: none;
  width: 12px;
  font-weight: 700;
  text-align: center;
}
.name {
  flex: 1;
}
.close {
  position: absolute;
  top: 0;
  right: 0;
  padding: 5px 8px;
  opacity: 0;
}
li:hover .close,
.close:focus-visible {
  opacity: 1;
}
li:hover .state,
li:has(.close:focus-visible) .state {
  visibility: hidden;
}
</style>
