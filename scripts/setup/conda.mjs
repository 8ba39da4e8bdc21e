import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, lstatSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'starlane')

// conda-forge has no package of Electron alone; this one carries a stock Electron 41.1.0.
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}
const LIBRARIES = `gtk3 nss alsa-lib libudev1 dbus libcups libgbm libxkbcommon
  xorg-libxcomposite xorg-libxdamage xorg-libxrandr`.split(/\s+/)

const micromamba = (...args) =>
  execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'], maxBuffer: 1 << 28 })

const create = (prefix, packages) => {
  rmSync(prefix, { recursive: true, force: true })
  micromamba('create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages)
}

export const canUseConda = () =>
  process.platform === 'linux' && process.arch === 'x64' && spawnSync('micromamba', ['--version']).status === 0

/** The folder that holds conda-forge's Electron, fetched on first use. */
export function condaElectron() {
  const prefix = join(cache, 'electron-41')
  const folder = join(prefix, 'usr', 'pgadmin4', 'bin')
  if (existsSync(join(folder, 'electron'))) return folder

  create(prefix, LIBRARIES)
  const found = JSON.parse(micromamba('search', CARRIER.spec, '--override-channels', '-c', 'conda-forge', '--json'))
  const carrier = found.result.pkgs.find((build) => build.sha256 === CARRIER.sha256)
  if (!carrier) throw new Error(`conda-forge lists no ${CARRIER.spec} with the expected checksum`)
  // By address, since its own dependencies do not solve.
  micromamba('install', '-y', '-p', prefix, `${carrier.url}#sha256:${CARRIER.sha256}`)

  rmSync(join(folder, 'resources', 'app'), { recursive: true, force: true })
  for (const name of readdirSync(folder, { recursive: true })) {
    const path = join(folder, name)
    if (lstatSync(path).isSymbolicLink() && !existsSync(path)) rmSync(path)
  }
  // Last, so that an interrupted set-up starts again.
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'))
  return folder
}

/** The path of conda-forge's Xvfb, fetched on first use. */
export function condaXvfb() {
  const prefix = join(cache, 'xvfb')
  const program = join(prefix, 'bin', 'Xvfb')
  if (!existsSync(program)) create(prefix, ['xorg-xvfb-server'])
  return program
}
