/** Monaco for one XPath. */
import * as monaco from 'monaco-editor/editor/editor.api.js'
import { createEditor } from '../ontology/monaco/editor'

const XPATH = 'xpath'
const AXES = [
  'ancestor',
  'descendant',
  'following',
  'following-sibling',
  'parent',
  'preceding',
  'preceding-sibling',
  'self',
]
const FUNCTIONS = ['contains', 'count', 'last', 'matches', 'normalize-space', 'not', 'position', 'starts-with', 'text']

monaco.languages.register({ id: XPATH })
monaco.languages.setLanguageConfiguration(XPATH, { wordPattern: /[\w-]+/ })
monaco.languages.setMonarchTokensProvider(XPATH, {
  tokenizer: {
    root: [
      [/'[^']*'?|"[^"]*"?/, 'string'],
      [/[\w-]+::|\b(and|or)\b/, 'keyword'],
      [/[\w-]+(?=\()/, 'operator'],
      [/[@$][\w-]+/, 'class'],
      [/[a-z][\w-]*/i, ''],
      [/\d+/, 'number'],
    ],
  },
})
monaco.languages.registerCompletionItemProvider(XPATH, {
  provideCompletionItems(model, position) {
    const { startColumn } = model.getWordUntilPosition(position)
    const range = monaco.Range.fromPositions(position.with(undefined, startColumn), position)
    const labels = [...AXES.map((axis) => `${axis}::`), ...FUNCTIONS.map((name) => `${name}(`)]
    return {
      suggestions: labels.map((label) => ({
        label,
        range,
        insertText: label,
        kind: monaco.languages.CompletionItemKind.Keyword,
      })),
    }
  },
})

/** Returns the step that ends it. */
export function editHop(
  host: HTMLElement,
  hop: string,
  on: { changed(hop: string): unknown; apply(): unknown; cancel(): unknown },
): () => void {
  const editor = createEditor(host)
  const model = monaco.editor.createModel(hop, XPATH)
  editor.updateOptions({
    ariaLabel: 'The hop’s XPath. Enter applies it.',
    lineNumbers: 'off',
    folding: false,
    quickSuggestions: false,
    renderLineHighlight: 'none',
    tabFocusMode: true,
    lineDecorationsWidth: 6,
  })
  editor.setModel(model)
  editor.setPosition(model.getFullModelRange().getEndPosition())
  editor.focus()
  model.onDidChangeContent(() => on.changed(model.getValue().replace(/[\r\n]+/g, ' ')))
  const actions = (
    [
      [monaco.KeyCode.Enter, on.apply],
      [monaco.KeyCode.Escape, on.cancel],
    ] as const
  ).map(([key, run]) =>
    editor.addAction({
      id: `hop.${key}`,
      label: 'Finish',
      keybindings: [key],
      keybindingContext: '!suggestWidgetVisible',
      run: () => void run(),
    }),
  )
  return () => [...actions, editor, model].forEach((one) => one.dispose())
}
