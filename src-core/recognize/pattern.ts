/**
 * A regular expression that a user wrote. It may backtrack for ever, and nothing in this thread could stop it,
 * so each run is announced to a watch, through which another thread can tell which pattern is to blame.
 */
import { memoize, memoizeLately } from '../common/collections'
import { InputError } from '../common/errors'
import { compiledOnce } from '../common/regexps'
import { forAllScripts, hasLettersBeyondAscii } from '../locale/scripts'

/** `origin` says where it was written. */
export interface Watched {
  source: string
  origin: string
  /** The source is a wrapper's XPath, which may rightly take seconds on a large page. */
  isHop?: boolean
}

export interface PatternWatch {
  started(pattern: Watched): void
  finished(): void
}

let watch: PatternWatch | undefined

export function watchPatterns(observer: PatternWatch | undefined): void {
  watch = observer
}

/** For what else a user writes that may never end, such as an XPath. */
export function watched<Result>(subject: Watched, run: () => Result): Result {
  watch?.started(subject)
  try {
    return run()
  } finally {
    watch?.finished()
  }
}

/** Patterns ignore case, unless they begin like this. */
const CASE_SENSITIVE = '(?-i)'

/** Most patterns outlast an edit of their ontology, and compiling them again would take most of its time. */
const regExpsWith = memoize((flags: string) => memoizeLately((source) => new RegExp(source, flags), 2000))

function toRegExp(source: string, flags: string): RegExp {
  try {
    return regExpsWith(flags)(source)
  } catch (error) {
    const reason = (error as Error).message.split(': ').at(-1)!.toLowerCase()
    throw new InputError(`expected a regular expression: ${reason}`)
  }
}

let last = { text: '', isWide: false }

const NONE: readonly RegExpExecArray[] = []

export class Pattern {
  /** For looking at. It is run only through the methods here, which the watch hears of. */
  readonly regExp: RegExp
  /** The pattern's compiled variants, each made on first use: global or sticky, for ASCII or for any script. */
  private readonly forms: (RegExp | undefined)[] = []

  /** `origin` says where it was written. `wrap` puts it into a larger expression. */
  constructor(
    readonly source: string,
    readonly origin: string,
    wrap = (body: string): string => body,
  ) {
    const exact = source.startsWith(CASE_SENSITIVE)
    const body = exact ? source.slice(CASE_SENSITIVE.length) : source.replace(/^\(\?i\)/, '')
    // Unicode mode refuses Perl's harmless escapes, such as \' and \-, so only \p{…} turns it on.
    const flags = `g${exact ? '' : 'i'}${/\\[pP]\{/.test(body) ? 'u' : ''}`
    const own = toRegExp(body, flags)
    this.regExp = wrap(body) === body ? own : toRegExp(wrap(body), flags)
  }

  private formFor(text: string, isSticky = false): RegExp {
    // The check of the last text is cached, as one text goes through many patterns in a row.
    if (text !== last.text) last = { text, isWide: hasLettersBeyondAscii(text) }
    return (this.forms[2 * Number(last.isWide) + Number(isSticky)] ??= this.newForm(last.isWide, isSticky))
  }

  private newForm(isWide: boolean, isSticky: boolean): RegExp {
    const { source, flags } = this.regExp
    const form = toRegExp(isWide ? forAllScripts(source) : source, isSticky ? flags.replace('g', 'y') : flags)
    return watched(this, () => compiledOnce(form))
  }

  private run(regExp: RegExp, text: string, from: number): RegExpExecArray | null {
    regExp.lastIndex = from
    watch?.started(this)
    const match = regExp.exec(text)
    watch?.finished()
    return match
  }

  first(text: string): RegExpExecArray | null {
    return this.run(this.formFor(text), text, 0)
  }

  test(text: string): boolean {
    return this.first(text) !== null
  }

  /** The match that begins exactly at `index`. */
  at(text: string, index: number): RegExpExecArray | null {
    return this.run(this.formFor(text, true), text, index)
  }

  /** All matches that are not empty. */
  all(text: string): readonly RegExpExecArray[] {
    const first = this.first(text)
    if (!first) return NONE
    const matches: RegExpExecArray[] = []
    for (let match: RegExpExecArray | null = first; match;) {
      if (match[0] !== '') matches.push(match)
      // Two steps past an empty match, if one would split a surrogate pair.
      const step: number = match[0].length || (text.codePointAt(match.index)! > 0xffff ? 2 : 1)
      match = match.index + step < text.length ? this.run(this.formFor(text), text, match.index + step) : null
    }
    return matches
  }

  replace(text: string, replacement: string): string {
    // An empty match at the end, as ".*" has, would add the replacement twice.
    const once = this.first(text)?.[0] === text
    const regExp = this.formFor(text)
    watch?.started(this)
    const result = text.replace(once ? new RegExp(regExp, regExp.flags.replace('g', '')) : regExp, replacement)
    watch?.finished()
    return result
  }
}
