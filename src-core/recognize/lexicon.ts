/**
 * A list of known values, matched with a trie, so that its length does not matter.
 * Case, accents, spaces, hyphens and dots are ignored. docs/ontologies.md gives the file format.
 */
import type { Span } from './match'

export interface Entry {
  canonical: string
  /** This spelling is also an ordinary word, so it needs support. */
  weak: boolean
  /** The `[headings]` under which it stands. */
  parents: string[]
}

const IGNORED = 0
const BARRIER = -1
/** Folded characters are below this, so a node and a character make one key. */
const ALPHABET = 0x10000

function foldSlowly(code: number): number {
  const character = String.fromCharCode(code)
  if (/[ \-‐-–./'’_!]|\p{M}/u.test(character)) return IGNORED
  if (!/[\p{L}\p{N}\p{Cs}+#&]/u.test(character)) return BARRIER
  return character.normalize('NFD').toLowerCase().charCodeAt(0)
}

const folded = new Map<number, number>()
const ASCII = Array.from({ length: 128 }, (_, code) => foldSlowly(code))

function fold(code: number): number {
  if (code < 128) return ASCII[code]!
  if (!folded.has(code)) folded.set(code, foldSlowly(code))
  return folded.get(code)!
}

const SYMBOLS = new Set([...'+#&'].map((symbol) => symbol.charCodeAt(0)))

function isWordCharacter(text: string, index: number): boolean {
  if (index < 0 || index >= text.length) return false
  const code = text.charCodeAt(index)
  return fold(code) > 0 && !SYMBOLS.has(code)
}

export interface LexiconLine {
  /** From 1. */
  line: number
  parent: string | undefined
  /** The canonical one first. */
  spellings: { text: string; weak: boolean }[]
}

/** The lines that hold entries. */
export function lexiconLines(text: string): LexiconLine[] {
  let parent: string | undefined
  return text.split(/\r\n?|\n/).flatMap((untrimmed, index) => {
    const line = untrimmed.replace(/\s+/g, ' ').trim()
    const isHeading = /^\[.*\]$/.test(line)
    if (isHeading) parent = line.slice(1, -1).trim()
    if (isHeading || line === '' || line.startsWith('#')) return []
    const spellings = line
      .split('|')
      .map((one) => ({ text: one.trim().replace(/^\?\s*/, ''), weak: /^\s*\?/.test(one) }))
    return { line: index + 1, parent, spellings }
  })
}

export class Lexicon {
  private readonly edges = new Map<number, number>()
  private readonly entries = new Map<number, Entry>()

  /** As the ontology names it, and where. */
  readonly file: string
  readonly origin: string
  /** It lists only some of the values, so an entry amid other words may be a part of a value that it lacks. */
  readonly partial: boolean

  constructor(text: string, { file = '', origin = '', partial = false } = {}) {
    ;[this.file, this.origin, this.partial] = [file, origin, partial]
    for (const { spellings, parent } of lexiconLines(text))
      for (const spelling of spellings) this.add(spelling.text, spellings[0]!.text, spelling.weak, parent)
  }

  get size(): number {
    return this.entries.size
  }

  /** The same for spellings that a lexicon does not tell apart. */
  static keyFor(spelling: string): string {
    return spelling.replace(/[^]/g, (character) => {
      const letter = fold(character.charCodeAt(0))
      return letter === IGNORED ? '' : letter === BARRIER ? character : String.fromCharCode(letter)
    })
  }

  /** Punctuation inside an entry, such as a comma, is matched as it stands. */
  private static keyOf(node: number, code: number): number {
    const letter = fold(code)
    return node * ALPHABET + (letter === BARRIER ? code : letter)
  }

  private add(spelling: string, canonical: string, weak: boolean, parent: string | undefined): void {
    let node = 0
    for (let index = 0; index < spelling.length; index++) {
      const code = spelling.charCodeAt(index)
      if (fold(code) === IGNORED) continue
      const key = Lexicon.keyOf(node, code)
      node = this.edges.get(key) ?? this.edges.size + 1
      this.edges.set(key, node)
    }
    if (node === 0) return
    const entry = this.entries.get(node) ?? { canonical, weak, parents: [] }
    if (parent !== undefined) entry.parents.push(parent)
    this.entries.set(node, entry)
  }

  /** Every entry that begins and ends with a word of the text. Those with one start come shortest first. */
  find(text: string): (Span & { entry: Entry })[] {
    const found: (Span & { entry: Entry })[] = []
    for (let start = 0; start < text.length; start++) {
      if (!isWordCharacter(text, start) || isWordCharacter(text, start - 1)) continue
      let node: number | undefined = 0
      let gap = 0
      for (let index = start; node !== undefined && index < text.length && gap < 3; index++) {
        const code = text.charCodeAt(index)
        gap = fold(code) === IGNORED ? gap + 1 : 0
        if (gap > 0) continue
        node = this.edges.get(Lexicon.keyOf(node, code))
        const entry = node === undefined ? undefined : this.entries.get(node)
        const endsNumber = !/^\d[.,]\d/.test(entry ? text.slice(index, index + 3) : '')
        if (entry && endsNumber && !isWordCharacter(text, index + 1)) found.push({ start, end: index + 1, entry })
      }
    }
    return found
  }
}
