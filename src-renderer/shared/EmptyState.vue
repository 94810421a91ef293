<!-- Stands where there is nothing to show, and says what to do next. -->
<script setup lang="ts">
defineProps<{ title?: string; failed?: boolean }>()
</script>

<template>
  <div class="empty" :role="failed ? 'alert' : undefined">
    <h3 v-if="title" :class="{ bad: failed }">{{ title }}</h3>
    <p class="soft"><slot /></p>
    <div v-if="$slots.actions" class="actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  flex: 1;
  gap: 8px;
  place-content: safe center;
  justify-items: center;
  min-height: 0;
  padding: 12px 24px;
  overflow: auto;
  text-align: center;
}
h3 {
  font-size: 15px;
  font-weight: 600;
}
p {
  max-width: 520px;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  justify-content: center;
  margin-top: 6px;
}
</style>
