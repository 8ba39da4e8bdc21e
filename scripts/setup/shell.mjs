import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/** Set-up speaks on stderr, so that `call` and `bench --json` own stdout. */
export const tell = (line) => process.stderr.write(`starlane: ${line}\n`)

export function giveUp(line) {
  tell(line)
  process.exit(1)
}

/** Runs a program to its end, and ends this process too if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) giveUp(`could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** An installed package's folder. Where Starlane is itself a dependency, npm puts it beside ours. */
export const homeOf = (name) =>
  createRequire(import.meta.url)
    .resolve.paths(name)
    .map((folder) => join(folder, name))
    .find(existsSync) ?? giveUp(`the package ${name} is missing. Run \`npm install\`, then try again.`)

/** The script behind an installed package's command, which Node runs the same way on every platform. */
export function binOf(name, command = name) {
  const folder = homeOf(name)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return join(folder, typeof bin === 'string' ? bin : bin[command])
}

export const node = (args, options) => run(process.execPath, args, options)
