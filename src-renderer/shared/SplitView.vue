<!-- Panes in a row or a column. Their sizes are remembered under `name`, and the dividers answer to the arrow keys. -->
<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui'
import { useTemplateRef } from 'vue'
import { useLayout } from '../stores/layout'

defineProps<{ name: string; direction: 'horizontal' | 'vertical'; sizes: Record<string, number> }>()
const layout = useLayout()
const panels = useTemplateRef<InstanceType<typeof SplitterPanel>[]>('panels')

/** Gives the first pane at least this share, in per cent, and returns the step that takes it back. */
function widenFirst(least: number): () => void {
  const first = panels.value?.[0]
  const before = first?.getSize() ?? least
  if (before < least) first?.resize(least)
  return () => before < least && Math.abs(first!.getSize() - least) < 1 && first!.resize(before)
}
defineExpose({ widenFirst })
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
