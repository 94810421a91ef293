// `npm test`: installs what is missing, then runs every check.
import { electronBinary } from './electron-binary.mjs'
import { hasDisplay, installPackages, installWindowSystem, installXsltproc } from './install.mjs'
import { main, run } from './shell.mjs'

main(() => {
  installPackages()
  installXsltproc()
  for (const script of ['lint', 'typecheck', 'imports', 'build', 'test:unit']) run('npm', ['run', script])
  installWindowSystem()
  electronBinary()
  if (hasDisplay()) run('npm', ['run', 'test:window'])
  else run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1600x1000x24', 'npm', 'run', 'test:window'])
})
