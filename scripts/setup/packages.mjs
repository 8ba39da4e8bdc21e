import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { giveUp, node, root, tell } from './shell.mjs'

/** Installs the locked packages, unless this very lock file is already installed. */
export function ensurePackages() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19)) {
    giveUp(`Node ${process.versions.node} is too old. Install Node 20.19 or later, then try again.`)
  }
  const stamp = join(root, 'node_modules', '.starlane-lock')
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return
  if (!process.env.npm_execpath) giveUp('run this through npm, for example `npm start`.')
  tell('installing packages…')
  // Every binary ships inside its package, so no install script (and no compiler) is needed.
  const verb = existsSync(stamp) ? ['install', '--no-save'] : ['ci']
  node([process.env.npm_execpath, ...verb, '--ignore-scripts', '--include=dev', '--loglevel=error'], {
    stdio: [0, 2, 2],
  })
  writeFileSync(stamp, lock)
}
