/** The query in the editor, and its answer. */
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { QueryView } from '../../src-main/contract'
import { bridge } from '../bridge'
import { useApp } from './app'
import { useOntology } from './ontology'

export const useQuery = defineStore('query', () => {
  const [app, ontology] = [useApp(), useOntology()]
  const typed = ref<string>()
  /** The saved query that it began as. */
  const name = ref<string>()
  const answer = shallowRef<QueryView & { sql: string }>()
  const failure = ref<string>()
  const running = ref(false)

  const sql = computed({
    get: () => typed.value ?? `SELECT *\nFROM ${ontology.schema?.object ?? ''}`,
    set: (text) => (typed.value = text),
  })
  const saved = computed(() => app.project?.queries ?? {})
  const isSaved = computed(() => saved.value[name.value ?? '']?.sql === sql.value.trimEnd())
  watch(
    () => `${app.project?.folder} ${app.project?.ontology}`,
    () => (typed.value = name.value = answer.value = failure.value = undefined),
  )

  let latest = 0
  async function run(): Promise<void> {
    const [asked, turn] = [sql.value, ++latest]
    if (running.value) await bridge.cancelQuery()
    running.value = true
    const outcome = await bridge.query(asked)
    if (turn !== latest) return
    answer.value = outcome.ok ? { ...outcome.value, sql: asked } : undefined
    failure.value = outcome.ok ? undefined : outcome.message
    running.value = false
  }

  function open(id: string): Promise<void> {
    ;[name.value, sql.value] = [id, saved.value[id]!.sql]
    return run()
  }

  async function save(wish: string): Promise<boolean> {
    const outcome = await app.attempt(bridge.saveQuery(wish, sql.value.trimEnd()))
    if (outcome.ok) name.value = outcome.value
    return outcome.ok
  }

  return { sql, name, saved, isSaved, answer, failure, running, run, open, save }
})
