/** Measures one tool at one size, in a process of its own so that no other's garbage counts against it. */
import { parse } from 'parse5'
import { tabletojson } from 'tabletojson'
import { sourceResult } from '../src-core/export/source-result'
import { extractRecords } from '../src-core/extraction'
import { loadOntology } from '../src-node/ontology-files'
import { ontologyPath } from '../src-node/ontology-paths'
import { listingPage } from './page'

export interface Measurement {
  milliseconds: number
  /** Heap held by the result: for `extract`, the parsed page, the source relation, and the records with their origins. */
  megabytes: number
}

interface Run {
  result: unknown
  rows?: number
}

const ontology = loadOntology(ontologyPath('car-ads')!)

const TOOLS = {
  extract(html: string): Run {
    const extraction = extractRecords({ content: Buffer.from(html) }, ontology)
    const { records } = sourceResult('page', extraction, { values: 'canonical' })
    return {
      result: [extraction, records],
      rows: records.filter(({ Make, Mileage }) => Make && Mileage !== null).length,
    }
  },
  parse5: (html: string): Run => ({ result: parse(html) }),
  tabletojson(html: string): Run {
    const tables = tabletojson.convert(html) as unknown[][]
    return { result: tables, rows: tables[0]!.length }
  },
}
export type Tool = keyof typeof TOOLS

/** Each size gets the same number of rows in all, so both are equally warm and pay for their own garbage. */
const ROWS_IN_A_BATCH = 40_000
const BATCHES = 5

function heapAfterCollecting(): number {
  globalThis.gc!()
  return process.memoryUsage().heapUsed
}

function measure(tool: Tool, rows: number): Measurement {
  const html = listingPage(rows)
  const runs = ROWS_IN_A_BATCH / rows
  const batch = (): number => {
    const start = performance.now()
    for (let run = 0; run < runs; run++) TOOLS[tool](html)
    return (performance.now() - start) / runs
  }
  batch()
  const times = Array.from({ length: BATCHES }, batch).sort((a, b) => a - b)
  const before = heapAfterCollecting()
  const held = TOOLS[tool](html)
  const megabytes = (heapAfterCollecting() - before) / 2 ** 20
  if ((held.rows ?? rows) !== rows) throw new Error(`${tool} gave ${held.rows} of ${rows} rows`)
  return { milliseconds: times[Math.floor(BATCHES / 2)]!, megabytes }
}

console.log(JSON.stringify(measure(process.argv[2] as Tool, Number(process.argv[3]))))
