/** Compiling the large patterns that word lists make takes half the time of a small extraction. */

const LARGE = 300
const LONG_TEXT = '\0\n'.repeat(500)

/**
 * V8 compiles a pattern for its interpreter, and again for the processor at its second use. If the first use is on a
 * long text, it skips the former, which for a large pattern is the slower of the two.
 */
export function compiledOnce(regExp: RegExp): RegExp {
  if (regExp.source.length < LARGE) return regExp
  regExp.lastIndex = LONG_TEXT.length
  regExp.test(LONG_TEXT)
  regExp.lastIndex = 0
  return regExp
}
