import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { canUseConda, condaElectron } from './conda.mjs'
import { binOf, giveUp, homeOf, root, run, tell } from './shell.mjs'

export const electronFolder = () => join(homeOf('electron'), 'dist')

const pathFile = () => join(homeOf('electron'), 'path.txt')

function installed() {
  const program = existsSync(pathFile()) && join(electronFolder(), readFileSync(pathFile(), 'utf8'))
  return program && existsSync(program) ? program : undefined
}

/** The Electron program: from its own download, or else from conda-forge. */
export function ensureElectron() {
  if (installed()) return installed()

  const dist = electronFolder()
  rmSync(dist, { recursive: true, force: true })
  spawnSync(process.execPath, [binOf('electron', 'install-electron')], { stdio: 'ignore' })
  if (installed()) return installed()

  const advice = 'Check your connection or proxy and try again; `npx install-electron` shows the cause.'
  if (!canUseConda()) {
    giveUp(`Electron could not be downloaded. ${advice} On Linux x64 you can install micromamba instead.`)
  }
  tell('Electron’s own download is out of reach, so using Electron 41 from conda-forge.')
  try {
    const folder = condaElectron()
    rmSync(dist, { recursive: true, force: true })
    symlinkSync(folder, dist)
  } catch (error) {
    giveUp(`conda-forge did not work either (${error.message.trim()}). ${advice}`)
  }
  writeFileSync(pathFile(), 'electron')
  return installed()
}

/** Chromium refuses to start as root with its sandbox on; everyone else keeps it. */
export const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** Runs the built app. Paths among `args` are relative to `cwd`. */
export const launch = (args, cwd) => run(ensureElectron(), [root, ...sandboxFlags, ...args], { cwd })
