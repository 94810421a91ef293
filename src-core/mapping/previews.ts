/** Each step of an expression with its sentence and a few rows before and after it. */
import type { Evaluator } from '../algebra/evaluate'
import { inputsOf, stepsOf, type Expression } from '../algebra/expression'
import { describeStep, operatorOf, type StepDescription } from '../algebra/operators'
import { EVERY_RECORD, type Relation, type Value } from '../algebra/relation'
import { range, unique } from '../collections'
import { grouped } from '../wording'

export interface Preview {
  columns: string[]
  /** `row` is the row of the source table, or -1 for a value that serves all records. */
  rows: { row: number; cells: string[] }[]
}

export interface StepPreview extends StepDescription {
  /** One for each input. */
  before: Preview[]
  after: Preview
}

const RECORDS = 4
const TUPLES = 6
const COLUMNS = 3

function display(value: Value | null | undefined): string {
  const { factor = 1, unit = '' } = value?.measure ?? {}
  return value ? [value.text, factor === 1 ? '' : `× ${grouped(factor)}`, unit].filter(Boolean).join(' ') : ''
}

function previewOf(relation: Relation, wanted: readonly string[], keep: (position: number) => boolean): Preview {
  const names = wanted.length > 0 ? unique(wanted) : relation.names
  const positions: number[] = []
  for (let position = 0; position < relation.ids.length && positions.length < TUPLES; position++) {
    if (keep(position)) positions.push(position)
  }
  const hasValues = (name: string): boolean => positions.some((position) => relation.column(name)[position])
  const columns = wanted.length > 0 ? names : names.filter(hasValues).slice(0, COLUMNS)
  const cellsAt = (position: number): string[] => columns.map((name) => display(relation.column(name)[position]))
  return { columns, rows: positions.map((position) => ({ row: relation.ids[position]!, cells: cellsAt(position) })) }
}

/** The first record or two, and the first for which the step yields something. */
function telling(output: Relation, writes: readonly string[]): Set<number> {
  const values = output.column(writes[0] ?? output.names[0] ?? '')
  const start = Math.max(0, (output.ids[values.findIndex(Boolean)] ?? 0) - 1)
  return new Set(range(RECORDS).map((step) => start + step))
}

function previewStep(step: Expression, evaluate: Evaluator): StepPreview {
  const output = evaluate(step)
  const { reads, writes } = 'input' in step ? operatorOf(step).touches(step) : { reads: [], writes: [] }
  const records = output.names.length > 0 ? telling(output, writes) : new Set(range(RECORDS))
  // Of the text around the table, show the lines that the values came from.
  const lines = new Set(
    writes.flatMap((name) =>
      output
        .column(name)
        .slice(0, TUPLES)
        .map((value) => value?.row),
    ),
  )
  const preview = (relation: Relation, columns: readonly string[], isText: boolean): Preview =>
    previewOf(relation, columns, (position) => {
      const id = relation.ids[position]!
      return id === EVERY_RECORD ? !isText || lines.has(position) : records.has(id)
    })
  const before = inputsOf(step).map((input) => preview(evaluate(input), reads, input.op === 'source'))
  return { ...describeStep(step), before, after: preview(output, writes, false) }
}

export function previewSteps(expression: Expression, evaluate: Evaluator): StepPreview[] {
  const steps = unique(stepsOf(expression)).filter((step) => step.op !== 'source' || step.path || step === expression)
  return steps.map((step) => previewStep(step, evaluate))
}
