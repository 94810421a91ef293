<!-- Panes in a row or a column. Their sizes are remembered under `name`, and the dividers answer to the arrow keys. -->
<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui'
import { useTemplateRef } from 'vue'
import { useLayout } from '../stores/layout'

defineProps<{ name: string; direction: 'horizontal' | 'vertical'; sizes: Record<string, number> }>()
const layout = useLayout()
const panels = useTemplateRef<InstanceType<typeof SplitterPanel>[]>('panels')

/** Gives the first pane this share, in per cent, if `isOff` says so of the one it has. Returns the step that takes it back. */
function resizeFirst(share: number, isOff: (size: number) => boolean): () => void {
  const first = panels.value?.[0]
  const before = first?.getSize() ?? share
  if (isOff(before)) first?.resize(share)
  return () => isOff(before) && Math.abs(first!.getSize() - share) < 1 && first!.resize(before)
}
defineExpose({
  widenFirst: (least: number) => resizeFirst(least, (size) => size < least),
  narrowFirst: (most: number) => resizeFirst(most, (size) => size > most),
})
</script>

<template>
  <SplitterGroup :key="`${name} ${layout.resets}`" :direction="direction" :auto-save-id="name" :keyboard-resize-by="3">
    <template v-for="(size, pane, index) in sizes" :key="pane">
      <SplitterResizeHandle
        v-if="index > 0"
        class="divider"
        :aria-label="`Resize the ${pane} pane`"
        :hit-area-margins="{ coarse: 8, fine: 3 }"
        @dragging="layout.dragging = $event"
      />
      <SplitterPanel :id="`pane-${pane}`" ref="panels" :order="index" :default-size="size" :min-size="7"
        ><slot :name="pane"
      /></SplitterPanel>
    </template>
  </SplitterGroup>
</template>

<style scoped>
.divider {
  flex: 0 0 1px;
  background: var(--line-strong);
  outline: none;
}
.divider:not([data-state='inactive']),
.divider:focus-visible {
  z-index: 3;
  background: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
</style>
