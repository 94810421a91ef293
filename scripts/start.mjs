// `npm start`: installs, builds and opens the app. With no display, it runs the sample through the command instead.
import { join } from 'node:path'
import { electronBinary } from './electron-binary.mjs'
import { hasDisplay, installPackages, installWindowSystem } from './install.mjs'
import { main, root, run } from './shell.mjs'

const SAMPLE = join('samples', 'northside-motors.html')

main(() => {
  installPackages()
  run('npm', ['run', '--silent', 'build'])
  if (hasDisplay()) {
    installWindowSystem()
    const { path, flags } = electronBinary()
    run(path, [...flags, root, ...process.argv.slice(2)])
  } else {
    const args = ['extract', SAMPLE, '--ontology', 'car-ads', '--out', join(root, 'sample-output', 'cars.csv')]
    console.error(`There is no display, so the sample runs in the terminal:\n  tablewright ${args.join(' ')}`)
    run(process.execPath, [join('dist', 'cli.js'), ...args])
  }
})
