// `npm test`: installs what is missing, then runs every check. The window's tests run beside the others.
import { electronBinary } from './electron-binary.mjs'
import { hasDisplay, installPackages, installTestPrograms, installWindowSystem } from './install.mjs'
import { main, run, runBeside } from './shell.mjs'

const VIRTUAL_DISPLAY = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24']

main(async () => {
  installPackages()
  installTestPrograms()
  installWindowSystem()
  electronBinary()
  run('npm', ['run', 'build'])
  const window = [...(hasDisplay() ? [] : VIRTUAL_DISPLAY), 'npm', 'run', 'test:window']
  const scripts = (/** @type {string[]} */ ...names) => names.map((name) => ['npm', 'run', name])
  // The two lists take about equally long.
  await runBeside([[window], scripts('test:unit', 'lint', 'typecheck', 'imports')])
})
