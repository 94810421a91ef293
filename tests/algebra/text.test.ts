import fc from 'fast-check'
import { expect, test } from 'vitest'
import { expressionSchema } from '../../src-core/algebra/json'
import { parseExpression, printExpression } from '../../src-core/algebra/text'

const text = fc.string({ unit: fc.constantFrom(...'aTt1 \n\\"`[]()|,:+*~->←→∈∪π'), maxLength: 6 })
const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 })
const step = (op, fields, optional = {}) =>
  fc.record(
    { op: fc.constant(op), ...fields, ...optional },
    { requiredKeys: ['op', ...Object.keys(fields)], noNullPrototype: true },
  )
const object = (fields) => fc.record(fields, { noNullPrototype: true })

const { expression } = fc.letrec((tie) => {
  const input = tie('expression')
  const part = fc.oneof(
    object({ name: text }),
    object({ name: text, extract: text }),
    object({ name: text, extract: text, context: text }),
  )
  return {
    expression: fc.oneof(
      { maxDepth: 4 },
      step('source', { name: fc.constantFrom('T', 't') }),
      step('source', {
        name: fc.constant('T'),
        path: fc.array(fc.oneof(text, fc.constantFrom('a/b', 'a - b', 'join', 'a -')), { minLength: 1, maxLength: 2 }),
      }),
      step('project', { columns: fc.array(text, { maxLength: 3 }), input }),
      step('rename', { from: text, to: text, input }),
      step('unnest', { columns: some(text), input }, { marks: fc.array(text, { maxLength: 2 }) }),
      step('boolean', {
        column: text,
        yes: fc.array(text, { maxLength: 2 }),
        no: fc.array(text, { maxLength: 2 }),
        input,
      }),
      step('extract', { set: text, input }, { column: text }),
      step('split', { column: text, parts: some(part), input }),
      step('split', { column: text, parts: fc.tuple(object({ name: text })), list: fc.constant(true), input }),
      step('merge', { into: text, parts: some(fc.oneof(object({ text }), object({ column: text }))), input }),
      step('select', { column: text, test: fc.oneof(object({ pattern: text }), object({ set: text })), input }),
      step('unit', { column: text, factor: fc.constantFrom(1, 1000, 0.5), input }, { unit: text }),
      ...['union', 'difference', 'join'].map((op) => step(op, { left: input, right: input })),
    ),
  }
})

test('any expression comes back from its text and from its JSON', () => {
  const roundTrips = (written) => {
    expect(parseExpression(printExpression(written))).toEqual(written)
    expect(expressionSchema.parse(JSON.parse(JSON.stringify(written)))).toEqual(written)
  }
  fc.assert(fc.property(expression, roundTrips), { seed: 2, numRuns: 1000 })
})

test('every symbol can be typed on a plain keyboard', () => {
  const typed =
    'rename[A -> B] unit[A: x1000] merge[A <- A + "k"] T union (select[B : Price] T - T) join extract[PhoneNr] t'
  expect(printExpression(parseExpression(typed))).toBe(
    '(ρ[A → B] υ[A: ×1000] γ[A ← A + "k"] T ∪ (σ[B ∈ Price] T − T)) ⋈ ε[PhoneNr] t',
  )
})

test.each([
  ['π[Year', 'at character 7: expected “]”, found the end'],
  ['ρ[A] T', 'at character 4: expected “→”'],
  ['π[Year] Table', 'at character 9: expected an operator'],
  ['T T', 'at character 3: expected ∪, −, ⋈ or the end'],
  ['('.repeat(100_000), 'more than 500 levels'],
])('a wrong expression is refused with its place (%#)', (written, message) => {
  expect(() => parseExpression(written)).toThrow(message)
})
