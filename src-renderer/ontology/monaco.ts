/** Monaco, taught the ontology language's colours. It is large, so the pane loads this module on its own. */
import * as monaco from 'monaco-editor/editor/editor.api.js'
import EditorWorker from 'monaco-editor/editor/editor.worker.js?worker'
import { CLAUSE_WORDS } from '../../src-core/ontology/parse-clauses'

const LANGUAGE = 'onto'
const OTHER_WORDS = [
  'after',
  'before',
  'by',
  'context',
  'end',
  'extract',
  'frame',
  'matches',
  'none',
  'object',
  'or',
  'substitute',
  'to',
  'weak',
]

self.MonacoEnvironment = { getWorker: () => new EditorWorker() }

monaco.languages.register({ id: LANGUAGE })
monaco.languages.setMonarchTokensProvider(LANGUAGE, {
  keywords: [...CLAUSE_WORDS, ...OTHER_WORDS],
  tokenizer: {
    root: [
      [/(\/\/|#).*/, 'comment'],
      [/\/\*/, 'comment', '@comment'],
      [/"([^"\\]|\\.)*"?/, 'string'],
      [/[a-zA-Z][\w-]*/, { cases: { '@keywords': 'keyword', '@default': '' } }],
      [/\d[\d_.]*/, 'number'],
    ],
    comment: [
      [/\*\//, 'comment', '@pop'],
      [/./, 'comment'],
    ],
  },
})

const rules = (keyword: string, string: string, comment: string): monaco.editor.ITokenThemeRule[] =>
  Object.entries({ keyword, string, comment }).map(([token, foreground]) => ({ token, foreground }))
monaco.editor.defineTheme('light', {
  base: 'vs',
  inherit: true,
  rules: rules('2350c8', 'a8421c', '5b6578'),
  colors: {},
})
monaco.editor.defineTheme('dark', {
  base: 'vs-dark',
  inherit: true,
  rules: rules('86a8ff', 'e8a27c', '9aa4b6'),
  colors: { 'editor.background': '#16181d' },
})

const prefersDark = matchMedia('(prefers-color-scheme: dark)')
const theme = (): string => (prefersDark.matches ? 'dark' : 'light')
prefersDark.addEventListener('change', () => monaco.editor.setTheme(theme()))

export function createViewer(host: HTMLElement): monaco.editor.IStandaloneCodeEditor {
  return monaco.editor.create(host, {
    language: LANGUAGE,
    theme: theme(),
    ariaLabel: 'Ontology text',
    readOnly: true,
    automaticLayout: true,
    fontFamily: getComputedStyle(host).getPropertyValue('--mono'),
    fontSize: 12,
    lineHeight: 20,
    lineNumbersMinChars: 4,
    minimap: { enabled: false },
    overviewRulerLanes: 0,
    padding: { top: 6 },
    renderLineHighlight: 'none',
    guides: { indentation: false },
    bracketPairColorization: { enabled: false },
    unicodeHighlight: { ambiguousCharacters: false },
    scrollBeyondLastLine: false,
    scrollbar: { verticalScrollbarSize: 8, horizontalScrollbarSize: 8, useShadows: false },
  })
}
