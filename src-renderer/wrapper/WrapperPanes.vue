<!-- A wrapper at work: the page and the results on the left, its fields and its traversal graph on the right. -->
<script setup lang="ts">
import SplitView from '../shared/SplitView.vue'
import FieldsPane from './FieldsPane.vue'
import GraphPane from './GraphPane.vue'
import PagesPane from './PagesPane.vue'
import ResultsPane from './ResultsPane.vue'
</script>

<template>
  <SplitView name="wrapper columns" direction="horizontal" :sizes="{ wrapped: 60, wrapper: 40 }">
    <template #wrapped>
      <SplitView name="wrapper left" direction="vertical" :sizes="{ pages: 72, results: 28 }">
        <template #pages><PagesPane /></template>
        <template #results><ResultsPane /></template>
      </SplitView>
    </template>
    <template #wrapper>
      <SplitView name="wrapper right" direction="vertical" :sizes="{ fields: 50, graph: 50 }">
        <template #fields><FieldsPane /></template>
        <template #graph><GraphPane /></template>
      </SplitView>
    </template>
  </SplitView>
</template>
