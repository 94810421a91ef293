const COLOURS = 8

/** The class that gives an element its object set's colour, by the set's place in the schema. */
export const setClass = (attribute: number): string => `set-${attribute % COLOURS}`
