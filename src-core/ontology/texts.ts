/** An ontology's files as texts, each under the name that the ontology gives it. */

export type Texts = Readonly<Record<string, string>>

/** Stands for the ontology's own file among the names of its lexicons. */
export const OWN_TEXT = ''

/** `to` has the files that an edit changes or makes, and `from` what it found in them. */
export interface TextChange {
  from: Texts
  to: Texts
}

export const changeOf = (all: Texts, to: Texts): TextChange => ({
  from: Object.fromEntries(Object.entries(all).filter(([file]) => file in to)),
  to,
})
