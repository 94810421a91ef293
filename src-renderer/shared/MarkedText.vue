<!-- Page text, with the parts that became target values marked in their attribute's colour. It is only ever text. -->
<script setup lang="ts">
import { useSelection } from '../stores/selection'
import { setClass, type Piece } from './marks'

defineProps<{ pieces: Piece[]; inSelectedRow?: boolean }>()
const selection = useSelection()

const hint = ({ attribute, recognized }: Piece): string =>
  `${selection.attributes[attribute!]?.name}${recognized ? '' : ' (not known to the ontology)'}`
</script>

<template>
  <template v-for="(piece, index) in pieces" :key="index">
    <mark
      v-if="piece.attribute !== undefined"
      :class="[
        setClass(piece.attribute),
        { unknown: !piece.recognized, selected: inSelectedRow && piece.attribute === selection.attribute },
      ]"
      :title="hint(piece)"
      @click="selection.attribute = piece.attribute"
      v-text="piece.text"
    />
    <span v-else v-text="piece.text" />
  </template>
</template>

<style scoped>
mark {
  padding: 1px 3px;
  border-bottom: 2px solid var(--set);
  border-radius: 3px;
  background: color-mix(in srgb, var(--set) 14%, transparent);
  color: inherit;
  cursor: pointer;
}
mark.unknown {
  border-bottom-style: dotted;
  background: none;
}
mark.selected {
  box-shadow: 0 0 0 2px var(--accent);
}
</style>
