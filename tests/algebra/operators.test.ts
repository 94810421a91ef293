import { expect, test } from 'vitest'
import { createEvaluator } from '../../src-core/algebra/evaluate'
import { parseExpression } from '../../src-core/algebra/text'
import { tableRelation, textRelation } from '../../src-core/mapping/sources'
import { createRecognizer } from '../../src-core/recognize/recognizer'
import { carAds } from '../helpers'

function evaluate(expression, [header, ...rows], lines = []) {
  const cells = (line) => line.split('|').map((text) => ({ text: text.trim() }))
  const table = tableRelation({ columns: cells(header).map(({ text }) => ({ label: text })), rows: rows.map(cells) })
  const text = textRelation(lines.map((line) => ({ text: line, place: 'Below' })))
  return createEvaluator({ table, text, recognizer: createRecognizer(carAds), doubt() {} })(parseExpression(expression))
}

/** The header, then each tuple with its record's row before it. */
function lines(...args) {
  const relation = evaluate(...args)
  const tuple = (id, at) =>
    `${id}: ${relation.names.map((name) => relation.column(name)[at]?.text ?? '').join(' | ')}`.trim()
  return [relation.names.join(' | '), ...relation.ids.map(tuple)]
}

test.each([
  ['π[B] T', ['A | B', 'a | 1', 'b | 1'], ['B', '0: 1', '1: 1']],
  ['ρ[A → B] T', ['A | B | C', 'a | b | c'], ['B | C', '0: a | c']],
  ['μ[A, B] T', ['A | B', 'a | x', ' | ', 'b | ', '" | y'], ['A | B', '0: a | x', '1: a | x', '2: b |', '3: b | y']],
  ['μ[A: "do."] T', ['A | B', 'a | 1', 'do. | 2', ' | 3'], ['A | B', '0: a | 1', '1: a | 2', '2:  | 3']],
  ['β[CD: "Yes" | "No"] T', ['CD', 'YES', 'No', 'Maybe'], ['CD', '0: CD', '1:', '2:']],
  ['π[Price] ε[Price ← A] T', ['A', 'was $9,000 now $8,000', 'nothing'], ['Price', '0: $8,000', '1:']],
  ['π[Feature] ε[Feature] T', ['A | B', 'red, auto | CD', 'x | y'], ['Feature', '0: red', '0: auto', '0: CD']],
  [
    'π[Make, Model] δ[A → Make, Model] T',
    ['A', 'Land Rover Defender 110', 'Aptera Launch', 'Mustang GT'],
    ['Make | Model', '0: Land Rover | Defender 110', '1: Aptera | Launch', '2:  | Mustang GT'],
  ],
  [
    'π[X, Y] δ[A → X: "\\S+" in "\\S+\\s", Y: "\\S.*" in "\\s.+"] T',
    ['A', 'Acura RL 3.5', 'One'],
    ['X | Y', '0: Acura | RL 3.5', '1:  |'],
  ],
  ['π[X] δ[A → X*] T', ['A', 'a, 1,000 b; AM/FM'], ['X', '0: a', '0: 1,000 b', '0: AM/FM']],
  ['π[C] γ[C ← A + "-" + B] T', ['A | B', 'a | b', 'a | N/A', ' | b'], ['C', '0: a-b', '1: a', '2:']],
  ['π[C] γ[C ← "same"] T', ['A', 'a', 'b'], ['C', '0: same', '1: same']],
  ['σ[A ~ "^b"] T', ['A', 'ab', 'Ba'], ['A', '1: Ba']],
  ['σ[A ∈ Mileage] T', ['A', '12', '12 km', '$12'], ['A', '1: 12 km']],
  ['π[A] T ∪ ρ[B → A] π[B] T', ['A | B', 'a | b', ' | c', 'd | d'], ['A', '0: a', '0: b', '1: c', '2: d']],
  ['π[A] T − ρ[B → A] π[B] T', ['A | B', 'a | b', 'b | b'], ['A', '0: a']],
  ['π[A] T ⋈ σ[B ~ "1"] T', ['A | B', 'a | 1', 'a | 2'], ['A | B', '0: a | 1']],
])('%s', (expression, input, output) => {
  expect(lines(expression, input)).toEqual(output)
})

test('ε on the surrounding text is a constant, which ⋈ gives to every record', () => {
  expect(lines('ε[PhoneNr] t ⋈ T', ['A', 'a', 'b'], ['Fax 555-010-4478', 'Call 555-010-4477'])).toEqual([
    'A | PhoneNr',
    '0: a | 555-010-4477',
    '1: b | 555-010-4477',
  ])
})

test('υ leaves the text alone, and notes the measure', () => {
  expect(evaluate('υ[A: ×1000 "km"] T', ['A', '94']).column('A')).toMatchObject([
    { text: '94', measure: { factor: 1000, unit: 'km' } },
  ])
})

test('a value keeps its cell, its range and the step that made it', () => {
  const models = evaluate('δ[Car → Make, Model] μ[Car] T', ['N | Car', '1 | Ford Focus SE', '2 | ']).column('Model')
  expect(models[1]).toMatchObject({ text: 'Focus SE', source: 'T', row: 0, column: 1, start: 5, end: 13, step: 'δ' })
})

test.each([
  ['π[Prise] T', 'there is no column “Prise”. Did you mean “Price”?'],
  ['ε[Colour] T', 'the ontology has no object set “Colour”'],
  ['π[Price] T ∪ T', 'both sides of ∪ need the same columns'],
  ['σ[Price ~ "("] T', 'expected a regular expression'],
])('%s is refused', (expression, message) => {
  expect(() => evaluate(expression, ['Car | Price', 'a | 1'])).toThrow(message)
})
