<!-- A warning. Where the command would suggest a flag, there is a button that does the same. -->
<script setup lang="ts">
import { computed } from 'vue'
import { bridge } from '../bridge'
import { plainly } from '../shared/messages'
import { useApp } from '../stores/app'
import { useBrowser } from '../stores/browser'
import type { Action } from '../stores/commands'
import { useReview } from '../stores/review'
import { useSelection } from '../stores/selection'

const { warning } = defineProps<{ warning: string }>()
const [app, browser, review, selection] = [useApp(), useBrowser(), useReview(), useSelection()]

const remedy = computed((): Action | undefined => {
  const [, flag, number] = /\(--([a-z-]+) ?(\d+)?\)/.exec(warning) ?? []
  const { id, isWeb, address, browser: usesBrowser } = selection.source!
  const table = selection.overview?.candidates[Number(number) - 1]
  if (flag === 'include-hidden')
    return { label: 'Include them', run: () => app.attempt(bridge.changeSource(id, { includeHidden: true })) }
  if (flag === 'table' && table)
    return {
      label: 'Read it instead',
      run: () => review.revise({ kind: 'chooseTable', table: { address: table.address } }),
    }
  if (flag === 'browser' && isWeb && !usesBrowser)
    return { label: 'Run its scripts', run: () => app.attempt(bridge.changeSource(id, { browser: true })) }
  return flag === 'form' && isWeb ? { label: 'Search in the browser', run: () => browser.go(address) } : undefined
})
</script>

<template>
  <span>
    {{ plainly(warning) }}
    <button v-if="remedy" class="link" @click="remedy.run">{{ remedy.label }}</button>
  </span>
</template>
