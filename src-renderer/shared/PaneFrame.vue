<!-- A pane: a title or tabs, a remark at the right, and content that fills the rest. -->
<script setup lang="ts">
defineProps<{ tabs: string[] }>()
const active = defineModel<number>({ default: 0 })
</script>

<template>
  <section class="pane" :aria-label="tabs[0]">
    <header>
      <h2 v-if="tabs.length === 1" class="tab active clip">{{ tabs[0] }}</h2>
      <template v-else>
        <button
          v-for="(tab, index) in tabs"
          :key="tab"
          class="tab"
          :class="{ active: index === active }"
          :aria-pressed="index === active"
          @click="active = index"
        >
          {{ tab }}
        </button>
      </template>
      <div class="remark soft"><slot name="remark" /></div>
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
}
.content {
  flex: 1;
}
header {
  display: flex;
  flex: none;
  gap: 18px;
  height: 36px;
  padding: 0 14px;
  border-bottom: 1px solid var(--line);
}
.tab {
  margin-bottom: -1px;
  border-bottom: 2px solid transparent;
  color: var(--text-soft);
  font-weight: 400;
  line-height: 34px;
  white-space: nowrap;
}
.tab.active {
  border-color: var(--accent);
  color: var(--text);
  font-weight: 600;
}
.remark {
  display: flex;
  gap: 14px;
  align-items: center;
  min-width: 0;
  margin-left: auto;
  font-size: 12px;
  white-space: nowrap;
}
</style>
