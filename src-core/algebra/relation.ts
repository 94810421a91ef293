/**
 * What expressions evaluate to. A relation is immutable and shares its columns with the one that it was made from,
 * and a column is computed only when it is read, so a preview after every step is cheap.
 */
import { lazy } from '../common/collections'
import { InputError } from '../common/errors'
import type { Meaning } from '../recognize/match'
import type { Measure } from '../recognize/quantities'
import { didYouMean, list, quote } from '../common/wording'

/** Where a value's text stands: in a cell of `T` or a line of `t`. */
export interface Origin {
  source: 'T' | 't'
  row: number
  column: number
  start: number
  end: number
}

export interface Value extends Origin {
  text: string
  /** The symbol of the last operator that changed it. */
  step?: string
  /** The further values that γ joined to it. */
  joined?: readonly Origin[]
  /** Set where an operator has recognized the value in its context, as a value of the object set `as`. */
  recognized?: { as: string; meaning: Meaning; sure: boolean }
  measure?: Measure
}

export type Values = readonly (Value | null)[]

/** The id of a tuple that is about no one record, and so joins with them all. */
export const EVERY_RECORD = -1

export function partOf(
  value: Value,
  start: number,
  end: number,
  step: string,
  recognized?: Value['recognized'],
): Value {
  const { text, source, row, column, joined, measure } = value
  // Positions in text that an earlier step has made are not positions in the cell.
  const verbatim = value.end - value.start === text.length && !joined
  const [from, to] = verbatim ? [value.start + start, value.start + end] : [value.start, value.end]
  return { text: text.slice(start, end), source, row, column, start: from, end: to, step, joined, measure, recognized }
}

/** A copy that a step has changed. Spreading gives objects that are slow to make and to read, which a long table feels. */
export function changedBy(step: string, value: Value, text: string, measure = value.measure): Value {
  const { source, row, column, start, end, joined } = value
  return { text, source, row, column, start, end, step, joined, measure, recognized: undefined }
}

/** The mapping names a column that the relation lacks. */
export class MissingColumnError extends InputError {
  constructor(
    message: string,
    readonly column: string,
  ) {
    super(message)
  }
}

export class Relation {
  /** `ids` gives each tuple's record, by its row in the source relation (the paper's footnote 9). */
  constructor(
    readonly ids: readonly number[],
    readonly columns: ReadonlyMap<string, () => Values>,
  ) {}

  get names(): string[] {
    return [...this.columns.keys()]
  }

  /** The column, not yet computed. */
  source(name: string): () => Values {
    const column = this.columns.get(name)
    if (column) return column
    const hint = didYouMean(name, this.names) || ` The columns are ${list(this.names.slice(0, 30).map(quote))}.`
    throw new MissingColumnError(`there is no column ${quote(name)}.${hint}`, name)
  }

  column(name: string): Values {
    return this.source(name)()
  }

  /** Adds a column, or replaces the one of that name. */
  withColumn(name: string, compute: () => Values): Relation {
    return new Relation(this.ids, new Map(this.columns).set(name, lazy(compute)))
  }

  mapColumn(name: string, change: (value: Value) => Value | null): Relation {
    const values = this.source(name)
    return this.withColumn(name, () => values().map((value) => value && change(value)))
  }

  /** The tuples at these positions, which may repeat. */
  pick(positions: readonly number[]): Relation {
    const picked = (values: () => Values): (() => Values) =>
      lazy(() => {
        const all = values()
        return positions.map((position) => all[position] ?? null)
      })
    const columns = new Map([...this.columns].map(([name, values]) => [name, picked(values)]))
    return new Relation(
      positions.map((position) => this.ids[position]!),
      columns,
    )
  }

  /** One tuple for each value that `expand` makes of a tuple's value in `from`, with that value in `into`. */
  expand(from: string, into: string, expand: (value: Value) => readonly Value[]): Relation {
    const positions: number[] = []
    const values: Value[] = []
    this.column(from).forEach((value, position) => {
      for (const made of value ? expand(value) : []) {
        positions.push(position)
        values.push(made)
      }
    })
    return this.pick(positions).withColumn(into, () => values)
  }

  /** For each tuple, a text that is the same exactly where these columns are. */
  keys(names: readonly string[]): string[] {
    const columns = names.map((name) => this.column(name))
    return this.ids.map((_, position) => columns.map((values) => values[position]?.text ?? '').join('\0'))
  }
}
