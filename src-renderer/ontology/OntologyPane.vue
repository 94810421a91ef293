<!-- The ontology's text with its errors. Selecting an attribute anywhere brings its data frame into view. -->
<script setup lang="ts">
import type { editor as Editor } from 'monaco-editor/editor/editor.api.js'
import { computed, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { plural } from '../../src-core/wording'
import { bridge } from '../bridge'
import { setClass } from '../shared/colours'
import PaneFrame from '../shared/PaneFrame.vue'
import { useSelection } from '../stores/selection'
import { useAnswer } from '../shared/use-answer'
import { useApp } from '../stores/app'

const app = useApp()
const selection = useSelection()
const host = useTemplateRef<HTMLElement>('host')
const viewer = shallowRef<Editor.IStandaloneCodeEditor>()
const { value: check, failure } = useAnswer(
  () => app.project?.ontologyVersion,
  () => bridge.checkOntology(),
  undefined,
  false,
)
const problems = computed(() => check.value?.diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity)) ?? [])
const lines = computed(() => check.value?.text.split(/\r\n?|\n/) ?? [])

const decorate = (
  line: number,
  column: number,
  end: number,
  options: Editor.IModelDecorationOptions,
): Editor.IModelDeltaDecoration => ({
  range: { startLineNumber: line, startColumn: column, endLineNumber: line, endColumn: end },
  options,
})

/** Each attribute's name, where a relationship set or a frame declares it, gets its colour. */
function swatches(): Editor.IModelDeltaDecoration[] {
  const names = check.value?.schema?.attributes.map(({ name }) => name) ?? []
  return lines.value.flatMap((text, y) =>
    [...text.replace(/["#].*|\/\/.*/, '').matchAll(/\S+(?= *\[\d| +matches\b)/g)]
      .filter(([name]) => names.includes(name))
      .map(({ 0: name, index }) =>
        decorate(y + 1, index + 1, index + 1 + name.length, {
          inlineClassName: `declared ${setClass(names.indexOf(name))}`,
        }),
      ),
  )
}

function show(line: number): void {
  viewer.value?.setScrollTop(viewer.value.getTopForLineNumber(line) - 6)
}

watch([viewer, check], ([editor]) => {
  if (!editor) return
  editor.setValue(check.value?.text ?? '')
  const underlines = problems.value.map(({ line, column, severity }) =>
    decorate(line, Math.max(1, column - 1), 1e4, { inlineClassName: `problem ${severity}` }),
  )
  editor.createDecorationsCollection([...swatches(), ...underlines])
})

watch([() => selection.attribute, viewer], ([attribute]) => {
  const name = selection.attributes[attribute ?? -1]?.name
  const at = lines.value.findIndex(
    (text) =>
      text
        .trim()
        .split(/[\s[]+/, 2)
        .join(' ') === `${name} matches`,
  )
  if (at >= 0) show(at + 1)
})

onMounted(async () => (viewer.value = (await import('./monaco')).createViewer(host.value!)))
onBeforeUnmount(() => viewer.value?.dispose())
</script>

<template>
  <PaneFrame :label="app.project?.ontologies.find(({ id }) => id === app.project?.ontology)?.name + '.onto'">
    <template #tools>
      <span class="clip" title="Edit the file in your editor: it is read again as it changes">{{
        check?.diagnostics.length ? plural(check.diagnostics.length, 'problem') : 'Read-only'
      }}</span>
    </template>
    <p v-if="failure" class="problems bad" role="alert">{{ failure }}</p>
    <div ref="host" class="host" />
    <ul v-if="check?.diagnostics.length" class="problems">
      <li v-for="{ line, column, severity, message } in problems" :key="`${line}:${column}:${message}`">
        <button :class="severity === 'error' ? 'bad' : 'doubt'" @click="show(line)">
          Line {{ line }}:{{ column }}, {{ severity }}: {{ message }}
        </button>
      </li>
    </ul>
  </PaneFrame>
</template>

<style scoped>
.host {
  flex: 1;
  min-height: 0;
  overflow: hidden;
}
.problems {
  flex: none;
  max-height: 45%;
  padding: 6px 14px;
  overflow: auto;
  border-top: 1px solid var(--line);
  font-size: 12px;
}
.host :deep(.declared) {
  border-bottom: 2px solid var(--set);
  border-radius: 3px;
  background: color-mix(in srgb, var(--set) 14%, transparent);
}
.host :deep(.problem) {
  text-decoration: underline wavy var(--doubt);
}
.host :deep(.problem.error) {
  text-decoration-color: var(--bad);
}
</style>
