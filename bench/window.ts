/** `npm run bench:window`: the real window on a table of 20,000 rows, beside the same table as a plain page. */
import type { Page } from '@playwright/test'
import { report, REPORT_HEAD, timeInWindow, withApp } from './app'
import { listingPage } from './page'

const ROWS = 20_000
const LIMIT_MS = 100

/** Scrolls by the wheel's steps, then in jumps over the whole length. Chromium tells of each task over 50 ms. */
async function scroll(page: Page, name: string, scroller: string, limit?: number): Promise<void> {
  const { gaps, tasks } = await page.evaluate<{ gaps: number[]; tasks: number[] }>(`(async () => {
    const [box, gaps, tasks] = [${scroller}, [], []]
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' })
    for (let step = 0, last = await new Promise(requestAnimationFrame); step < 300; step++) {
      box.scrollTop = step < 200 ? step * 120 : ((step - 199) * box.scrollHeight) / 100
      await new Promise(requestAnimationFrame)
      gaps.push(performance.now() - last)
      last = performance.now()
    }
    return { gaps, tasks }
  })()`)
  report(`${name}: a frame while scrolling`, gaps)
  report(`${name}: tasks over 50 ms while scrolling`, tasks, limit)
}

console.log(REPORT_HEAD)
await withApp([listingPage(ROWS)], async (window, app) => {
  await window.getByRole('grid', { name: 'Target records' }).getByRole('gridcell').first().waitFor({ timeout: 60_000 })
  await window.locator('.monaco-editor').first().waitFor()
  for (const name of ['Source table', 'Target records'])
    await scroll(window, name, `document.querySelector('[role=grid][aria-label="${name}"]')`, LIMIT_MS)

  const shown = `document.querySelector('[aria-label=Mapping] .open [aria-live]')?.parentElement.innerText`
  const isNew = `${shown} && ${shown} !== globalThis.before`
  const click = (selector: string, index: number): string =>
    `globalThis.before = ${shown}; document.querySelectorAll('${selector}')[${index}].click();`
  const [opening, stepping] = [[] as number[], [] as number[]]
  for (const attribute of [1, 2, 3, 4, 5, 6, 0]) {
    opening.push(
      await timeInWindow(
        window,
        click('[aria-label=Mapping] .summary', attribute),
        `${isNew} && ${shown}.includes(document.querySelector('.open .about code').innerText) && document.querySelector('.open table').innerText !== globalThis.table`,
      ),
    )
    const steps = await window.locator('.chip:not([aria-current])').count()
    for (let step = 0; step < steps; step++)
      stepping.push(await timeInWindow(window, click('.chip:not([aria-current])', step), isNew))
    await window.evaluate(`globalThis.table = document.querySelector('.open table').innerText`)
  }
  report('a mapping is opened, with its first preview', opening, LIMIT_MS)
  report('the next step’s preview', stepping, LIMIT_MS)

  await window.getByRole('tab', { name: 'Page', exact: true }).click()
  const plain = await app.waitForEvent('window')
  await plain.locator('tr[data-tw]').first().waitFor({ timeout: 120_000 })
  await scroll(plain, 'peer: the same table as a page in Chromium', 'document.scrollingElement')
})
