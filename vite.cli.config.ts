/** Builds the command and the engine's worker into dist/. Bundling the libraries in halves the time to start. */
import { defineConfig } from 'vite'

export default defineConfig({
  logLevel: 'warn',
  // These load parts of themselves from their own folders, or are large and loaded only when needed.
  ssr: { noExternal: true, external: ['@exodus/bytes', 'tesseract.js', 'undici', 'tough-cookie', 'tldts', 'saxon-js'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    rollupOptions: {
      input: { cli: 'src-cli/main.ts', worker: 'src-node/worker.ts' },
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
})
