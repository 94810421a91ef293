/** Tries the edits that a lesson suggests, and keeps those that compile and teach it. */
import { structuredPatch } from 'diff'
import { InputError } from '../errors'
import type { Ontology } from '../ontology/model'
import type { Texts } from '../ontology/texts'
import { quote } from '../wording'
import { editsFor, knows, type Pupil } from './edits'
import type { Edit, Lesson, Proposal } from './lessons'

export function diffOf(before: Texts, changed: Texts): Proposal['diff'] {
  return Object.entries(changed).flatMap(([file, text]) =>
    structuredPatch('', '', before[file] ?? '', text, '', '', { context: 2, stripTrailingCr: true }).hunks.map(
      ({ newStart, lines }) => ({
        file,
        line: newStart,
        lines: lines.filter((line) => !line.startsWith('\\')),
      }),
    ),
  )
}

/** `compile` gives the ontology with these files changed, or undefined if that has errors. */
export function proposalsFor(
  lesson: Lesson,
  pupil: Pupil,
  compile: (texts: Texts) => Ontology | undefined,
): (Proposal & { ontology: Ontology })[] {
  // A keyword works through the text around the value, which the value alone cannot show.
  const teaches = ({ title }: Edit, ontology: Ontology): boolean =>
    lesson.kind !== 'value' || title.includes('keyword') || knows(ontology, lesson.attribute, lesson.text.trim())
  const proposals = editsFor(lesson, pupil).flatMap((edit) => {
    const ontology = compile(edit.texts)
    return ontology && teaches(edit, ontology) ? { ...edit, ontology, diff: diffOf(pupil.texts, edit.texts) } : []
  })
  if (proposals.length > 0) return proposals
  if (lesson.kind === 'value' && knows(pupil.ontology, lesson.attribute, lesson.text.trim()))
    throw new InputError(
      `${lesson.attribute} already knows ${quote(lesson.text)}. If the mapping does not take it, point at its column, or change the mapping`,
    )
  throw new InputError(
    'no small edit of the ontology would do that. Try the text on the frame to see why, or change the mapping of this source',
  )
}
