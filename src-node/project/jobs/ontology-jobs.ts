/** What the worker does with a project's ontology, and keeps of it. */
import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Lesson, Proposal } from '../../../src-core/authoring/teach/lessons'
import { proposalsFor } from '../../../src-core/authoring/teach/proposals'
import { whyMatch, type Verdict } from '../../../src-core/authoring/tuning/why-match'
import { InputError } from '../../../src-core/common/errors'
import type { Ontology } from '../../../src-core/ontology/model'
import { targetSchema, type TargetSchema } from '../../../src-core/ontology/target-schema'
import { changeOf, type TextChange, type Texts } from '../../../src-core/ontology/texts'
import { createRecognizer } from '../../../src-core/recognize/recognizer'
import { effectOf, recordValues } from '../../../src-core/workbench/review/effect'
import type { Reviewed } from '../../../src-core/workbench/review/reviewed'
import { knowledge } from '../../ontologies/learning'
import type { OntologyCheck } from '../../ontologies/ontology-check'
import { compileOntologyFile, loadOntology } from '../../ontologies/ontology-files'
import type { OntologyRef, SourceJob } from '../source-job'

export interface OntologyJobs {
  /** If it has no errors, later jobs for this version use this reading of it. */
  checkVersion(ontology: OntologyRef): Promise<OntologyCheck>
  targetSchema(ontology: OntologyRef): TargetSchema
  tryFrame(ontology: OntologyRef, attribute: string, text: string): Verdict[]
  /** With a source, each proposal says what it would do to that. */
  propose(ontology: OntologyRef, lesson: Lesson, job?: SourceJob): Promise<Proposal[]>
  /** What learning all these lessons does, each by its likeliest edit, and which of them could be learned. */
  teach(ontology: OntologyRef, lessons: Lesson[]): TextChange & { taught: boolean[] }
}

export class CompiledOntology {
  private last: { key: string; ontology: Ontology } | undefined

  /** A version keeps its number when it is saved, or copied into the project. */
  private static keyOf({ path, version }: OntologyRef): string {
    return version === 0 ? path : String(version)
  }

  keep(ref: OntologyRef, ontology: Ontology): Ontology {
    return (this.last = { key: CompiledOntology.keyOf(ref), ontology }).ontology
  }

  of(ref: OntologyRef): Ontology {
    return this.last?.key === CompiledOntology.keyOf(ref)
      ? this.last.ontology
      : this.keep(ref, loadOntology(ref.path, ref.texts))
  }
}

function proposals({ path }: OntologyRef, given: Texts | undefined, lesson: Lesson): ReturnType<typeof proposalsFor> {
  const { texts } = compileOntologyFile(path, given)
  const exists = (file: string): boolean => existsSync(resolve(dirname(path), file))
  const pupil = { ontology: loadOntology(path, texts), texts, knowledge: knowledge(), exists }
  return proposalsFor(lesson, pupil, (changed) => compileOntologyFile(path, { ...texts, ...changed }).ontology)
}

/** `reviewedUnder` gives a source under the ontology in force, or under another. */
export function createOntologyJobs(
  compiled: CompiledOntology,
  reviewedUnder: (job: SourceJob, other?: Ontology) => Promise<Reviewed>,
): OntologyJobs {
  return {
    async checkVersion(ref) {
      // The checks of patterns are large, and only the editor needs them.
      const { checkCompiled } = await import('../../ontologies/ontology-check')
      const files = compileOntologyFile(ref.path, ref.texts)
      if (files.ontology) compiled.keep(ref, files.ontology)
      return checkCompiled(files, true)
    },
    targetSchema: (ref) => targetSchema(compiled.of(ref)),
    tryFrame(ref, attribute, text) {
      const ontology = compiled.of(ref)
      const set = ontology.attributes.find(({ name }) => name === attribute)
      return set ? whyMatch(text, set, createRecognizer(ontology)) : []
    },
    async propose(ref, lesson, job) {
      const before = job && recordValues(await reviewedUnder(job))
      const all: Proposal[] = []
      for (const { ontology, ...proposal } of proposals(ref, ref.texts, lesson))
        all.push({ ...proposal, effect: job && effectOf(before!, recordValues(await reviewedUnder(job, ontology))) })
      // What does something here comes before what does not.
      const isIdle = ({ effect }: Proposal): number => Number(effect?.changes.length === 0 && effect.recognized === 0)
      return all.sort((a, b) => isIdle(a) - isIdle(b))
    },
    teach(ref, lessons) {
      const before = compileOntologyFile(ref.path, ref.texts).texts
      const texts: Record<string, string> = {}
      const taught = lessons.map((lesson) => {
        try {
          return Boolean(Object.assign(texts, proposals(ref, { ...before, ...texts }, lesson)[0]!.change.to))
        } catch (error) {
          if (error instanceof InputError) return false
          throw error
        }
      })
      return { ...changeOf(before, texts), taught }
    },
  }
}
