// Installs the programs that the tests run. It is a script of its own, so that the project can be built and checked meanwhile.
import { electronBinary } from './electron-binary.mjs'
import { installTestPrograms, installWindowSystem } from './install.mjs'
import { main } from './shell.mjs'

main(() => {
  installTestPrograms()
  installWindowSystem()
  electronBinary()
})
