/** Builds the command, the library and the engine's worker into dist/. Bundling the libraries in halves the time to start. */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import ts from 'typescript'
import { defineConfig, type Plugin } from 'vite'

const besideTheCode: Plugin = {
  name: 'beside-the-code',
  generateBundle() {
    const wasm = createRequire(import.meta.url).resolve('@sqlite.org/sqlite-wasm/sqlite3.wasm')
    this.emitFile({ type: 'asset', fileName: 'chunks/sqlite3.wasm', source: readFileSync(wasm) })
    for (const name of ['index', 'types']) {
      const { outputText } = ts.transpileDeclaration(readFileSync(`src-library/${name}.ts`, 'utf8'), {})
      this.emitFile({
        type: 'asset',
        fileName: `${name}.d.ts`,
        source: outputText.replaceAll("'./types'", "'./types.js'"),
      })
    }
  },
}

export default defineConfig({
  logLevel: 'warn',
  plugins: [besideTheCode],
  // The package's dependencies load parts of themselves from their own folders, or are large and seldom needed.
  ssr: { noExternal: true, external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    license: { fileName: 'licences.md' },
    rollupOptions: {
      input: { cli: 'src-cli/main.ts', index: 'src-library/index.ts', worker: 'src-node/worker.ts' },
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
})
