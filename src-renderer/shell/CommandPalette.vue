<!-- Every command, source and attribute, found by typing. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { commandList } from '../../src-main/commands'
import { bridge } from '../bridge'
import ModalDialog from '../shared/ModalDialog.vue'
import { useApp } from '../stores/app'
import { useCommands, type Action } from '../stores/commands'
import { useLayout } from '../stores/layout'
import { useSelection } from '../stores/selection'

const [app, commands, layout, selection] = [useApp(), useCommands(), useLayout(), useSelection()]
const typed = ref('')
const active = ref(0)
const list = useTemplateRef<HTMLElement>('list')

const all: (Action & { group: string })[] = [
  ...commandList.filter(({ id }) => id !== 'palette').map(({ id, menu }) => ({ ...commands.action(id), group: menu })),
  ...app.sources.map(({ id, label }) => ({
    group: 'Go to source',
    label,
    run: () => selection.select({ source: id }),
  })),
  ...selection.attributes.map(({ name }, index) => ({
    group: 'Go to mapping',
    label: name,
    run: () => (selection.attribute = index),
  })),
  ...(app.project?.ontologies ?? []).map(({ id, name }) => ({
    group: 'Use ontology',
    label: name,
    run: () => app.attempt(bridge.chooseOntology(id)),
  })),
  ...(app.view?.recent ?? []).map(({ name, folder }) => ({
    group: 'Open recent',
    label: name,
    run: () => app.attempt(bridge.openRecent(folder)),
  })),
].filter((action: Action) => !action.disabled)

const found = computed(() => {
  const words = typed.value.toLowerCase().split(/\s+/)
  const opens = ({ label }: Action): number => Number(label.toLowerCase().startsWith(words[0]!))
  return all
    .filter(({ group, label }) => words.every((word) => `${group} ${label}`.toLowerCase().includes(word)))
    .sort((a, b) => opens(b) - opens(a))
})
watch(found, () => (active.value = 0))
watch(active, (index) => list.value?.children[index]?.scrollIntoView({ block: 'nearest' }))

const move = (step: number): number => (active.value = (active.value + step + found.value.length) % found.value.length)

function run(action: Action | undefined): void {
  if (!action) return
  layout.dialog = undefined
  setTimeout(action.run)
}
</script>

<template>
  <ModalDialog title="Commands" bare @submit="run(found[active])">
    <input
      v-model="typed"
      class="field"
      role="combobox"
      aria-label="Command"
      aria-expanded="true"
      aria-controls="palette"
      :aria-activedescendant="found.length > 0 ? `palette-${active}` : undefined"
      placeholder="Type a command, a source or an attribute"
      autofocus
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    />
    <ul v-show="found.length > 0" id="palette" ref="list" role="listbox" aria-label="Commands">
      <li
        v-for="(action, index) in found"
        :id="`palette-${index}`"
        :key="index"
        class="menu-item"
        role="option"
        :aria-selected="index === active"
        @click="run(action)"
      >
        <span class="clip"
          ><span class="soft">{{ action.group }}:</span> {{ action.label }}</span
        >
        <kbd>{{ action.keys }}</kbd>
      </li>
    </ul>
    <p v-if="found.length === 0" class="menu-item soft">Nothing has that name.</p>
  </ModalDialog>
</template>

<style scoped>
.field {
  padding: 7px 10px;
}
ul {
  max-height: 348px;
  overflow: auto;
}
</style>
