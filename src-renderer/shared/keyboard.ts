/** Keys and the focus. */
import { isMac } from './messages'

/** Whether a key press is this accelerator. */
export function pressed(event: KeyboardEvent, keys: string): boolean {
  const parts = keys.split('+')
  return (
    (isMac ? event.metaKey : event.ctrlKey) === parts.includes('CmdOrCtrl') &&
    event.shiftKey === parts.includes('Shift') &&
    !event.altKey &&
    event.key.toLowerCase() === parts.at(-1)!.toLowerCase()
  )
}

export const isTyping = (): boolean =>
  document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio]), .monaco-editor *') ?? false

/** The element with this `data-focus`. */
export const focusOn = (name: string): void => document.querySelector<HTMLElement>(`[data-focus=${name}]`)?.focus()

export function focusNextPane(): void {
  const panes = [...document.querySelectorAll<HTMLElement>('[data-pane]')]
  const next = panes[(panes.findIndex((pane) => pane.contains(document.activeElement)) + 1) % panes.length]
  ;(next?.querySelector<HTMLElement>('[role=grid], [aria-current=true], [data-focus=mapping]') ?? next)?.focus()
}
