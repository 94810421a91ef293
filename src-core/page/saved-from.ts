/** The comment in which a browser notes where it saved a page from. */

/** It stands in the first so many characters. */
export const NOTED_WITHIN = 4096

export const savedFromIn = (text: string): string | undefined =>
  /<!--\s*saved from url=\(\d+\)(https?:\/\/\S+?)\s*-->/i.exec(text.slice(0, NOTED_WITHIN))?.[1]
