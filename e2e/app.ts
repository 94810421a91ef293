// Starts the real app for a test, and stands in for the system's file dialogs, which no test can click.
import { _electron, test as base, expect } from '@playwright/test'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { electronBinary } from '../scripts/electron-binary.mjs'

export async function launchApp(folder, pages = []) {
  const { path, flags } = electronBinary()
  const args = [...flags, `--user-data-dir=${join(folder, 'profile')}`, '.', ...pages]
  const app = await _electron.launch({ executablePath: path, args, colorScheme: null })
  const window = await app.firstWindow()
  const errors = []
  window.on('pageerror', (error) => errors.push(error.message))
  window.on('console', (message) => message.type() === 'error' && errors.push(message.text()))

  const grid = (name) => window.getByRole('grid', { name })
  return {
    app,
    window,
    errors,
    grid,
    row: (name, index) =>
      grid(name)
        .locator(`[aria-rowindex="${index + 1}"]`)
        .getByRole('gridcell'),
    willOpen: (...filePaths) =>
      app.evaluate(
        ({ dialog }, chosen) => void (dialog.showOpenDialog = async () => ({ canceled: false, filePaths: chosen })),
        filePaths,
      ),
    willSave: (filePath) =>
      app.evaluate(
        ({ dialog }, chosen) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen })),
        filePath,
      ),
    menu: (id) => app.evaluate(({ Menu }, item) => void Menu.getApplicationMenu().getMenuItemById(item).click(), id),
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'tablewright-'))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },
  file: ({ folder }, use) =>
    use((name, content) => {
      writeFileSync(join(folder, name), content)
      return join(folder, name)
    }),
  launch: async ({ folder }, use) => {
    let running
    await use(async (...pages) => (running = await launchApp(folder, pages)))
    await running.app.close()
    expect(running.errors).toEqual([])
  },
})
