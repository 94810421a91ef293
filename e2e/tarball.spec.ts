import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from './app'
import { expectInstalls, run } from './installed'

test('the tarball installs in an empty folder, where the command, the library and the app work', async ({
  folder,
  file,
}) => {
  test.setTimeout(180_000)
  // Packing builds afresh, which would take the build away under the other tests. So a copy is packed, as it is.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
  for (const path of manifest.files) cpSync(path, join(folder, 'copy', path), { recursive: true })
  writeFileSync(join(folder, 'copy/package.json'), JSON.stringify({ ...manifest, scripts: {} }))
  const tarball = run(join(folder, 'copy'), 'npm', 'pack', '--silent').trim()
  await expectInstalls(join(file('empty/.keep', ''), '..'), join(folder, 'copy', tarball))
})
