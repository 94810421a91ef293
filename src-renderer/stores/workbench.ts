/** The open sources and ontologies, and what the engine made of them. */
import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef } from 'vue'
import type { OntologyCheck } from '../../src-core/ontology/compile'
import type { Report } from '../../src-core/report'
import type { ExtractionRequest, OpenFile, Outcome } from '../../src-main/contract'
import { bridge } from '../bridge'

export interface SourceState extends OpenFile {
  includeHidden: boolean
  /** The table that the user chose over the engine's choice. */
  table: number | undefined
  /** Undefined while it is being read. */
  outcome: Outcome<Report> | undefined
}

export const useWorkbench = defineStore('workbench', () => {
  const sources = shallowRef<SourceState[]>([])
  const source = shallowRef<SourceState>()
  const ontologies = shallowRef<OpenFile[]>([])
  const ontology = shallowRef<OpenFile>()
  const check = shallowRef<Outcome<OntologyCheck>>()
  const started = ref(false)
  const notice = ref<{ text: string; failed: boolean }>()
  const report = computed(() => (source.value?.outcome?.ok ? source.value.outcome.value : undefined))
  /** The latest request for each source: the answer to an older one is dropped. */
  const latest = new WeakMap<SourceState, ExtractionRequest>()

  function valueOf<Value>(outcome: Outcome<Value>): Value | undefined {
    if (outcome.ok) return outcome.value
    notice.value = { text: outcome.message, failed: true }
    return undefined
  }

  async function read(target: SourceState): Promise<void> {
    if (!ontology.value) return
    const request = {
      source: target.id,
      ontology: ontology.value.id,
      includeHidden: target.includeHidden,
      table: target.table,
    }
    latest.set(target, request)
    target.outcome = notice.value = undefined
    const outcome = await bridge.report(request)
    if (latest.get(target) === request) target.outcome = outcome
  }

  /** Reads the ontology from its file, and then all sources, the one in view first. */
  async function useOntology(chosen: OpenFile | undefined = ontology.value): Promise<void> {
    if (!chosen) return
    if (chosen !== ontology.value) for (const one of sources.value) one.table = undefined
    ontology.value = chosen
    const checking = bridge.checkOntology(chosen.id)
    for (const one of new Set([source.value ?? [], sources.value].flat())) void read(one)
    const checked = await checking
    if (ontology.value === chosen) check.value = checked
  }

  function addSources(files: readonly OpenFile[] = []): void {
    const states = files.map(
      (file) =>
        sources.value.find(({ id }) => id === file.id) ??
        shallowReactive<SourceState>({ ...file, includeHidden: false, table: undefined, outcome: undefined }),
    )
    sources.value = [...new Set([...sources.value, ...states])]
    source.value = states[0] ?? source.value
    for (const one of states) void read(one)
  }

  function closeSource(closed: SourceState): void {
    sources.value = sources.value.filter((one) => one !== closed)
    if (source.value === closed) source.value = sources.value.at(-1)
  }

  function adjust(change: Partial<Pick<SourceState, 'includeHidden' | 'table'>>): void {
    if (source.value) void read(Object.assign(source.value, change))
  }

  async function openOntology(): Promise<void> {
    const opened = valueOf(await bridge.openOntology()) ?? []
    ontologies.value = [
      ...ontologies.value,
      ...opened.filter(({ id }) => !ontologies.value.some((known) => known.id === id)),
    ]
    if (opened[0]) await useOntology(ontologies.value.find(({ id }) => id === opened[0]!.id))
  }

  async function exportCsv(): Promise<void> {
    const request = source.value && latest.get(source.value)
    const paths = request && report.value?.listings.length ? valueOf(await bridge.exportCsv(request)) : undefined
    if (paths?.length) notice.value = { text: `Wrote ${paths.join(' and ')}`, failed: false }
  }

  async function start(): Promise<void> {
    const initial = valueOf(await bridge.start())
    addSources(initial?.sources)
    ontologies.value = initial?.ontologies ?? []
    started.value = true
    await useOntology(ontologies.value[0])
  }

  const openPages = async (): Promise<void> => addSources(valueOf(await bridge.openPages()))
  const openSample = async (): Promise<void> => addSources(valueOf(await bridge.openSample()))
  const reload = (): Promise<void> => useOntology()

  return {
    sources,
    source,
    ontologies,
    ontology,
    check,
    started,
    notice,
    report,
    start,
    openPages,
    openSample,
    openOntology,
    useOntology,
    reload,
    closeSource,
    adjust,
    exportCsv,
  }
})
