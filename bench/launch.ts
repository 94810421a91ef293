/** From the start of the process to a window that takes input: the app's, and an empty one's. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { findElectron } from '../src-node/loaders/browser'

/** Both start through this, which says when the window has painted a button. */
const watching = (start: string): string => `import { app, BrowserWindow } from 'electron'
app.once('browser-window-created', (_, { webContents }) => webContents.once('dom-ready', async () => {
  await webContents.executeJavaScript(\`(async () => {
    do await new Promise(requestAnimationFrame)
    while (![...document.querySelectorAll('button')].some(({ textContent }) => textContent.includes('Open the sample')))
  })()\`)
  console.log('usable')
  app.quit()
}))
${start}`

const STARTS = {
  app: `await import(${JSON.stringify(pathToFileURL(resolve('out/main/index.js')).href)})`,
  empty: `app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<button>Open the sample</button>'))`,
}

export async function launch(which: keyof typeof STARTS, scratch: string): Promise<number> {
  const [{ path, flags }, folder] = [await findElectron(), join(scratch, which)]
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'main.mjs'), watching(STARTS[which]))
  const start = performance.now()
  const child = spawn(path, [...flags, `--user-data-dir=${join(folder, 'profile')}`, join(folder, 'main.mjs')], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const ended = once(child, 'exit')
  for await (const chunk of child.stdout)
    if (String(chunk).includes('usable')) return ((time) => ended.then(() => time))(performance.now() - start)
  throw new Error(`the ${which} window never became usable`)
}
