/** Builds the command and the engine's worker into dist/. Bundling the libraries in halves the time to start. */
import { defineConfig } from 'vite'

export default defineConfig({
  logLevel: 'warn',
  // It loads its large tables of multi-byte encodings from its own folder, and only when asked for one.
  ssr: { noExternal: true, external: ['@exodus/bytes'] },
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
