<!-- The page, on which a click picks a value. While a field needs a repair, the page that it was made from is beside it. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { WrapperPage } from '../../src-main/contract'
import { bridge } from '../bridge'
import PageSlot from '../page/PageSlot.vue'
import EmptyState from '../shared/EmptyState.vue'
import PaneFrame from '../shared/PaneFrame.vue'
import SourceState from '../source/SourceState.vue'
import { useApp } from '../stores/app'
import { useSelection } from '../stores/selection'
import { useWrapper } from '../stores/wrapper'
import PickForm from './PickForm.vue'

const [app, selection, wrapper] = [useApp(), useSelection(), useWrapper()]
const contentOf = (old: boolean): WrapperPage => ({
  wrapper: wrapper.subject!.id,
  source: wrapper.subject!.source,
  old,
  emphasis: { field: wrapper.field?.name, ...(!old && { draft: wrapper.draft, picked: wrapper.picked }) },
})
const isComparing = computed(() => wrapper.field !== undefined && wrapper.field.status !== 'ok')
const hasOld = ref(true)
const isUsed = computed(() => wrapper.open?.sources.includes(selection.source?.id ?? ''))
</script>

<template>
  <PaneFrame label="Page">
    <template #title
      ><h2 class="clip title">{{ selection.source?.label ?? 'Page' }}</h2></template
    >
    <template #tools>
      <template v-if="wrapper.subject && !isUsed">
        <span class="clip">Only tried here</span>
        <button
          class="button small"
          @click="app.attempt(bridge.useWrapperFor(wrapper.subject.id, wrapper.subject.source))"
        >
          Use for this source
        </button>
      </template>
    </template>
    <EmptyState v-if="!selection.source">Add a source to pick values from.</EmptyState>
    <SourceState v-else-if="!wrapper.subject" />
    <template v-else>
      <PickForm />
      <div class="pages">
        <div v-if="isComparing" class="side old" :class="{ absent: !hasOld }">
          <p class="caption clip soft">
            {{ hasOld ? `Before: the page that ${wrapper.field!.name} was made from` : '' }}
          </p>
          <PageSlot :content="contentOf(true)" second @shown="hasOld = $event !== undefined" />
        </div>
        <div class="side">
          <p v-if="isComparing && hasOld" class="caption clip soft">Now</p>
          <PageSlot :content="contentOf(false)" />
        </div>
      </div>
    </template>
  </PaneFrame>
</template>

<style scoped>
.title {
  font-weight: 600;
}
.pages {
  display: flex;
  flex: 1;
  min-height: 0;
}
.side {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
.old {
  border-right: 1px solid var(--line-strong);
}
.absent {
  flex: 0 0 0;
  border: 0;
  overflow: hidden;
}
.caption {
  flex: none;
  padding: 3px 14px;
  font-size: 12px;
}
</style>
