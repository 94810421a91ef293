<!-- A button that opens a menu of commands, or of other actions. -->
<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed } from 'vue'
import type { CommandId } from '../../src-main/commands'
import { useCommands, type Action } from '../stores/commands'
import { useLayout } from '../stores/layout'

/** `null` is a line between groups. */
const { items, align = 'end' } = defineProps<{ items: (CommandId | Action | null)[]; align?: 'start' | 'end' }>()
const layout = useLayout()
const commands = useCommands()
const actions = computed(() => items.map((item) => (typeof item === 'string' ? commands.action(item) : item)))

// It runs once the menu has given the focus back, so that a dialog or a form which it opens can take the focus.
let chosen: Action | undefined
function runChosen(): void {
  setTimeout(chosen?.run ?? (() => undefined))
  chosen = undefined
}
</script>

<template>
  <DropdownMenuRoot :modal="false" @update:open="layout.menuIsOpen = $event">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="menu"
        :align="align"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="runChosen"
      >
        <template v-for="(action, index) in actions" :key="index">
          <DropdownMenuSeparator v-if="!action" class="menu-line" />
          <DropdownMenuItem v-else class="menu-item" :disabled="action.disabled" @select="chosen = action">
            <span class="clip">{{ action.label }}</span>
            <kbd v-if="action.keys" aria-hidden="true">{{ action.keys }}</kbd>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
