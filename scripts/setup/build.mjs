import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { binOf, node, root } from './shell.mjs'

const changedAt = (path) => statSync(join(root, path)).mtimeMs
const within = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name))

/** Builds the app, unless no source is newer than the last build. */
export function ensureBuild() {
  const stamp = join('out', '.built')
  const sources = ['package-lock.json', 'electron.vite.config.ts', ...within('src'), ...within('resources')]
  if (existsSync(join(root, stamp)) && sources.every((path) => changedAt(path) < changedAt(stamp))) return
  node([binOf('electron-vite'), 'build', '--logLevel', 'warn'], { stdio: [0, 2, 2] })
  writeFileSync(join(root, stamp), '')
}
