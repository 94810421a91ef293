/** Keeps the answer to a question up to date as its arguments, or the project, change. */
import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import type { Outcome } from '../../src-main/contract'
import { useApp } from '../stores/app'

export interface Answered<Value> {
  /** The last answer stays until the next has come, so that nothing flickers. */
  value: ShallowRef<Value | undefined>
  failure: ShallowRef<string | undefined>
}

export interface Asking<Args> {
  /** An answer about another subject is not kept even for a moment. */
  subject?(args: Args): unknown
  /** It is asked again only when its arguments change, not when the project does. */
  once?: boolean
  /** The last answer stays while there is nothing to ask. */
  lingers?: boolean
}

/**
 * `args` gives undefined while there is nothing to ask. One question is under way at a time, and those that the user
 * has already moved on from are never asked.
 */
export function useAnswer<Args, Value>(
  args: () => Args | undefined,
  ask: (args: Args) => Promise<Outcome<Value>>,
  { subject = () => true, once = false, lingers = false }: Asking<Args> = {},
): Answered<Value> {
  const app = useApp()
  const [value, failure] = [shallowRef<Value>(), shallowRef<string>()]
  let wanted: { args: Args; subject: unknown } | undefined
  let asking = false

  async function pursue(): Promise<void> {
    asking = true
    for (let asked; wanted && asked !== wanted;) {
      asked = wanted
      const outcome = await ask(asked.args)
      if (asked.subject !== wanted?.subject) continue
      ;[value.value, failure.value] = outcome.ok ? [outcome.value, undefined] : [undefined, outcome.message]
    }
    asking = false
  }

  watch(
    () => JSON.stringify([!once && app.project?.folder, !once && app.project?.revision, args()]),
    (json) => {
      // Through JSON, since Vue's proxies cannot cross the bridge.
      const now = (JSON.parse(json) as [unknown, unknown, Args | null])[2]
      const next = now === null ? undefined : { args: now, subject: subject(now) }
      if (!lingers && next?.subject !== wanted?.subject) value.value = failure.value = undefined
      wanted = next
      if (!asking) void pursue()
    },
    { immediate: true },
  )
  onScopeDispose(() => (wanted = undefined))
  return { value, failure }
}
