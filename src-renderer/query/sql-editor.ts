/** Monaco for one query, with the target schema's names to complete. */
import * as monaco from 'monaco-editor/editor/editor.api.js'
import { createEditor } from '../ontology/monaco/editor'

const SQL = 'sql'
const KEYWORDS =
  `SELECT DISTINCT FROM WHERE GROUP BY HAVING ORDER ASC DESC NULLS FIRST LAST LIMIT OFFSET JOIN LEFT INNER
  CROSS USING ON AS AND OR NOT IN IS NULL LIKE BETWEEN EXISTS CASE WHEN THEN ELSE END WITH RECURSIVE UNION ALL EXCEPT
  INTERSECT OVER PARTITION CAST`.split(/\s+/)
const FUNCTIONS = 'count sum avg min max median round abs coalesce group_concat length lower upper substr date'.split(
  ' ',
)

let names = (): string[] => []

monaco.languages.register({ id: SQL })
monaco.languages.setLanguageConfiguration(SQL, {
  comments: { lineComment: '--' },
  brackets: [['(', ')']],
})
monaco.languages.setMonarchTokensProvider(SQL, {
  ignoreCase: true,
  keywords: KEYWORDS,
  tokenizer: {
    root: [
      [/--.*/, 'comment'],
      [/'[^']*'?/, 'string'],
      [/"[^"]*"?/, ''],
      [/[a-z_]\w*(?=\()/, { cases: { '@keywords': 'keyword', '@default': 'operator' } }],
      [/[a-z_]\w*/, { cases: { '@keywords': 'keyword', '@default': '' } }],
      [/\d[\d.]*/, 'number'],
    ],
  },
})
monaco.languages.registerCompletionItemProvider(SQL, {
  provideCompletionItems(model, position) {
    const range = monaco.Range.fromPositions(
      position.with(undefined, model.getWordUntilPosition(position).startColumn),
      position,
    )
    const { Field, Function, Keyword } = monaco.languages.CompletionItemKind
    const items = (
      labels: string[],
      kind: monaco.languages.CompletionItemKind,
      rank: number,
    ): monaco.languages.CompletionItem[] =>
      labels.map((label) => ({ label, range, kind, insertText: label, sortText: `${rank}${label}` }))
    return {
      suggestions: [...items(names(), Field, 0), ...items(KEYWORDS, Keyword, 1), ...items(FUNCTIONS, Function, 2)],
    }
  },
})

export interface SqlEditor {
  setText(sql: string): void
  insert(text: string): void
  /** Marks the place that a message begins with, if it names one. */
  mark(message: string | undefined): void
  dispose(): void
}

export function editSql(
  host: HTMLElement,
  sql: string,
  on: { changed(sql: string): unknown; run(): unknown; names(): string[] },
): SqlEditor {
  const [editor, model] = [createEditor(host), monaco.editor.createModel(sql, SQL)]
  ;({ names } = on)
  editor.updateOptions({
    ariaLabel: 'SQL. Control and Enter run it; F6 leaves it.',
    folding: false,
    quickSuggestions: { other: true },
  })
  editor.setModel(model)
  editor.setPosition(model.getFullModelRange().getEndPosition())
  editor.focus()
  model.onDidChangeContent(() => {
    monaco.editor.setModelMarkers(model, SQL, [])
    on.changed(model.getValue())
  })
  const action = editor.addAction({
    id: 'query.run',
    label: 'Run the Query',
    keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter],
    run: () => void on.run(),
  })
  return {
    setText(text) {
      if (text !== model.getValue()) editor.executeEdits(SQL, [{ range: model.getFullModelRange(), text }])
    },
    insert(text) {
      editor.executeEdits(SQL, [{ range: editor.getSelection()!, text, forceMoveMarkers: true }])
      editor.focus()
    },
    mark(message = '') {
      const [line, column] = /^line (\d+), column (\d+)/.exec(message)?.slice(1).map(Number) ?? []
      if (!line || !column || line > model.getLineCount()) return
      const end = model.getWordAtPosition({ lineNumber: line, column })?.endColumn ?? column + 1
      const severity = monaco.MarkerSeverity.Error
      monaco.editor.setModelMarkers(model, SQL, [{ ...new monaco.Range(line, column, line, end), message, severity }])
    },
    dispose: () => [action, editor, model].forEach((one) => one.dispose()),
  }
}
