import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    // No test mocks a module, so the files can share a process, which loads and warms the engine once.
    isolate: false,
    // Many tests wait for a command or a server, so even two cores have room for a second worker.
    maxWorkers: '100%',
  },
})
