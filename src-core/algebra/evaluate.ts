/** Evaluates expressions. Previews and exports both come through here, so they cannot differ. */
import { memoize } from '../collections'
import type { Expression } from './expression'
import type { Context } from './operator'
import { BINARY, operatorOf } from './operators'
import { followPath } from './path'
import type { Relation } from './relation'

export type Evaluator = (expression: Expression) => Relation

/** A step that several expressions share is evaluated once. */
export function createEvaluator(context: Context): Evaluator {
  const evaluate: Evaluator = memoize((step: Expression) => {
    if (step.op === 'source' && step.path) return followPath(context.table, step.path)
    if (step.op === 'source') return step.name === 'T' ? context.table : context.text
    if ('input' in step) return operatorOf(step).apply(step, evaluate(step.input), context)
    return BINARY[step.op].apply(evaluate(step.left), evaluate(step.right))
  })
  return evaluate
}
