/** Builds the benchmark as the command is built, so that it measures the code that ships. */
import { defineConfig, mergeConfig } from 'vite'
import cli from '../vite.cli.config.ts'

export default defineConfig(
  mergeConfig(
    {
      ...cli,
      build: {
        ...cli.build,
        rollupOptions: {
          input: {
            run: 'bench/run.ts',
            measure: 'bench/measure.ts',
            window: 'bench/window.ts',
            authoring: 'bench/authoring.ts',
          },
        },
      },
    },
    { ssr: { external: ['tabletojson', '@playwright/test'] }, build: { outDir: '.cache/bench' } },
  ),
)
