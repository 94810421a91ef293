/** Builds the app into out/. The engine's worker is shared with the command, and built by vite.cli.config.ts. */
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: { build: { rollupOptions: { input: { index: 'src-main/index.ts', browser: 'src-main/browser/index.ts' } } } },
  // A sandboxed preload must be CommonJS.
  preload: { build: { rollupOptions: { input: { index: 'src-main/preload.ts' }, output: { format: 'cjs' } } } },
  renderer: {
    root: 'src-renderer',
    plugins: [vue()],
    build: { minify: true, chunkSizeWarningLimit: 4000, rollupOptions: { input: 'src-renderer/index.html' } },
  },
})
