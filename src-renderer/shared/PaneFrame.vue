<!-- A pane: a title or tabs, its tools at the right, and content that fills the rest. -->
<script setup lang="ts" generic="Tab extends string">
import TabRow from './TabRow.vue'

defineProps<{ label: string; tabs?: Partial<Record<Tab, string>> }>()
const active = defineModel<Tab>()
</script>

<template>
  <section class="pane" :aria-label="label" tabindex="-1" data-pane>
    <header>
      <TabRow v-if="tabs" v-model="active" :label="label" :tabs="tabs" />
      <slot v-else name="title">
        <h2 class="clip">{{ label }}</h2>
      </slot>
      <div class="tools"><slot name="tools" /></div>
    </header>
    <div class="content"><slot /></div>
  </section>
</template>

<style scoped>
.pane,
.content {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.pane {
  height: 100%;
  container-type: inline-size;
}
.content {
  flex: 1;
}
header {
  display: flex;
  flex: none;
  gap: 14px;
  align-items: center;
  height: 36px;
  padding: 0 8px 0 14px;
  border-bottom: 1px solid var(--line);
}
h2 {
  font-weight: 600;
}
/* Tabs give way before icons do. */
.tools:has(> .icon:first-child) {
  min-width: auto;
}
.tools {
  display: flex;
  flex: 1;
  gap: 8px;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  color: var(--text-soft);
  font-size: 12px;
  white-space: nowrap;
}
</style>
