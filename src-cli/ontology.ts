/** `tablewright ontology`: checking and testing an ontology. */
import type { Command } from 'commander'
import { errorsIn, formatDiagnostic, formatPlace } from '../src-core/ontology/diagnostics'
import { formatSchema } from '../src-core/ontology/target-schema'
import { plural } from '../src-core/wording'
import type { Engine } from '../src-node/engine'
import { addLearn } from './ontology-learn'
import { parseOntology, withExamples } from './options'
import { EXIT, print, printable, tell } from './terminal'

const printLine = (line: string): void => print(`${printable(line)}\n`)

async function check(path: string, engine: Engine): Promise<void> {
  const { diagnostics, schema } = await engine.run('check', path)
  diagnostics.map(formatDiagnostic).forEach(printLine)
  const errors = errorsIn(diagnostics).length
  tell(
    `${plural(errors, 'error')}, ${plural(diagnostics.length - errors, 'warning')}.${schema ? ` The target schema is ${formatSchema(schema)}.` : ''}`,
  )
  if (errors > 0) process.exitCode = EXIT.failed
}

async function test(path: string, engine: Engine): Promise<void> {
  const results = await engine.run('test', path)
  const failed = results.filter(({ passed }) => !passed)
  const show = (values: readonly string[]): string => values.map((value) => `"${value}"`).join(', ') || 'none'
  for (const result of failed) {
    printLine(
      `${formatPlace(result)}: ${result.objectSet} in "${result.text}": expected ${show(result.expected)}, found ${show(result.found)}`,
    )
  }
  printLine(`${results.length - failed.length} passed, ${failed.length} failed`)
  if (results.length === 0) tell('The frames have no examples. Write one as: example "some text" -> "its value";')
  if (failed.length > 0) process.exitCode = EXIT.failed
}

export function addOntology(program: Command, engine: Engine): void {
  const ontology = program.command('ontology').description('learn, check, test and strengthen ontologies')
  const add = (name: string, purpose: string, action: typeof check): void => {
    const command = ontology
      .command(name)
      .description(purpose)
      .argument('<file>', 'an .onto file, or the name of a bundled ontology', parseOntology)
    withExamples(
      command.action((path: string) => action(path, engine)),
      [[`tablewright ontology ${name} boats.onto`, purpose]],
    )
  }
  add('check', 'list errors and warnings as file:line:column: message', check)
  add('test', 'run the examples in the data frames', test)
  addLearn(ontology, engine)
  withExamples(ontology, [
    ['tablewright ontology check boats.onto && tablewright ontology test boats.onto', 'after each edit'],
  ])
}
