/** Evaluates expressions. Previews and exports both come through here, so they cannot differ. */
import type { Expression } from './expression'
import type { Context } from './operator'
import { BINARY, operatorOf } from './operators'
import { followPath } from './path'
import type { Relation } from './relation'

export type Evaluator = (expression: Expression) => Relation

/** A step that several expressions share is evaluated once. */
export function createEvaluator(context: Context): Evaluator {
  // Weak, so that the drafts of a correction take their results with them.
  const results = new WeakMap<Expression, Relation>()
  function apply(step: Expression): Relation {
    if (step.op === 'source' && step.path) return followPath(context.table, step.path)
    if (step.op === 'source') return step.name === 'T' ? context.table : context.text
    if ('input' in step) return operatorOf(step).apply(step, evaluate(step.input), context)
    return BINARY[step.op].apply(evaluate(step.left), evaluate(step.right))
  }
  const evaluate: Evaluator = (step) => results.get(step) ?? results.set(step, apply(step)).get(step)!
  return evaluate
}
