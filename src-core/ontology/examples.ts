/** Runs the examples that data frames carry. */
import { createRecognizer, valuesIn } from '../recognize/recognizer'
import type { Place } from './diagnostics'
import type { Ontology } from './model'

export interface ExampleResult extends Place {
  objectSet: string
  text: string
  expected: string[]
  /** Each with its unit, if it has one. */
  found: string[]
  passed: boolean
}

/** An example is read as free text, with all frames competing. It may give a value with or without its unit. */
export function runExamples(ontology: Ontology): ExampleResult[] {
  const recognizer = createRecognizer(ontology)
  return ontology.attributes.flatMap((set) =>
    set.frame.examples.map(({ text, values: expected, place }) => {
      const matches = valuesIn(recognizer.recognize(text), set)
      const found = matches.map(({ value, unit }) => (unit ? `${value} ${unit}` : String(value)))
      const agrees = (want: string, index: number): boolean =>
        want === found[index] || want === String(matches[index]!.value)
      const passed = found.length === expected.length && expected.every(agrees)
      return { ...place, objectSet: set.name, text, expected, found, passed }
    }),
  )
}
