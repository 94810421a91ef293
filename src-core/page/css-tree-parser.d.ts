/** css-tree's parser alone, which its type package does not list. It loads without the lexer's large tables. */
declare module 'css-tree/parser' {
  import type { parse } from 'css-tree'
  const parser: typeof parse
  export default parser
}
