// `npm test`: installs what is missing, then runs every check, side by side where it can.
import { hasDisplay, installPackages } from './install.mjs'
import { main, runBeside } from './shell.mjs'

const VIRTUAL_DISPLAY = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24']

main(async () => {
  installPackages()
  const scripts = (/** @type {string[]} */ ...names) => names.map((name) => ['npm', 'run', name])
  await runBeside([
    [[process.execPath, 'scripts/test-programs.mjs'], ...scripts('imports')],
    // The examples are checked against the built library's types.
    scripts('build', 'typecheck'),
  ])
  const window = [...(hasDisplay() ? [] : VIRTUAL_DISPLAY), 'npm', 'run', 'test:window']
  await runBeside([[window], scripts('test:unit'), scripts('lint')])
})
