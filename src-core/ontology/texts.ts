/** An ontology's files as texts, each under the name that the ontology gives it. */

export type Texts = Readonly<Record<string, string>>

/** Stands for the ontology's own file among the names of its lexicons. */
export const OWN_TEXT = ''
