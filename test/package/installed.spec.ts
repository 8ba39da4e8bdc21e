import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from '../../scripts/setup/shell.mjs'
import { playAnEvening } from './evening'
import { outsideEnv, test } from './shipped'

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env: outsideEnv, encoding: 'utf8' })

/** A repository of the files as they are now, so that what is not yet committed is tested too. */
function snapshot(folder) {
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file))
  run(folder, 'git', 'init', '--quiet')
  run(folder, 'git', 'add', '.')
  run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--quiet', '-m', 'Test')
  return `git+${pathToFileURL(folder)}`
}

test.skip(process.platform !== 'linux', 'Only on Linux can the test keep out of the real Documents folder.')

test('installed from a git URL, `npx starlane` plays a jump, a Chain hit, exports and a backup', async ({ gm }) => {
  const url = snapshot(join(gm.home, 'repository'))
  writeFileSync(join(gm.home, 'package.json'), '{}')
  await test.step('npm install', () =>
    run(gm.home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', url))
  // `--no` keeps npx from fetching some other package of that name.
  await playAnEvening(gm, (args) => gm.start('npx', ['--no', '--', 'starlane', ...args]))
})
