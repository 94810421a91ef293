<!-- A dialog over the window. It keeps the focus, closes on Escape, and submits on Enter. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { useLayout } from '../stores/layout'

const { width = 520 } = defineProps<{ title: string; width?: number; bare?: boolean; high?: boolean }>()
defineEmits<{ submit: [] }>()
const layout = useLayout()
const element = useTemplateRef<HTMLDialogElement>('element')
const id = useId()

onMounted(() => element.value!.showModal())
// Closing gives the focus back to where it was.
onBeforeUnmount(() => element.value!.close())
</script>

<template>
  <dialog
    ref="element"
    :class="{ bare, high }"
    :style="{ width: `${width}px` }"
    :aria-labelledby="id"
    @cancel.prevent="layout.dialog = undefined"
    @mousedown.self="bare && (layout.dialog = undefined)"
  >
    <form @submit.prevent="$emit('submit')">
      <h2 :id="id" :hidden="bare">{{ title }}</h2>
      <slot />
      <footer v-if="$slots.actions" class="row-of">
        <slot name="aside" />
        <span class="grow" />
        <button type="button" class="button" @click="layout.dialog = undefined">Cancel</button>
        <slot name="actions" />
      </footer>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  max-height: calc(100% - 48px);
  padding: 0;
  border: 1px solid var(--line-strong);
  border-radius: 10px;
  background: var(--surface);
  box-shadow: var(--shadow);
  color: inherit;
}
dialog::backdrop {
  background: rgb(10 14 22 / 40%);
}
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  padding: 18px 20px;
}
/* One whose height changes keeps its top where it is. */
.bare,
.high {
  max-height: calc(100% - 96px);
  margin-top: 72px;
}
.bare form {
  gap: 6px;
  padding: 8px;
}
h2 {
  font-size: 15px;
  font-weight: 600;
}
</style>
