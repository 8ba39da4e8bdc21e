// A small file system of the test's own, which can really be filled, or made read-only.
import { spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { ensureElectron } from '../../scripts/setup/electron.mjs'

function onOwnDisk(script) {
  const disk = test.info().outputPath('disk')
  mkdirSync(disk, { recursive: true })
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', ELECTRON: ensureElectron(), DISK: disk }
  const run = (commands) => spawnSync('unshare', ['-Urm', 'sh', '-c', commands], { env, encoding: 'utf8' })
  const mount = 'mount -t tmpfs -o size=4m none "$DISK"'
  test.skip(run(mount).status !== 0, 'This system does not let a test mount a disk of its own.')
  const call = 'call() { "$ELECTRON" out/main/call.cjs "$DISK/a.starlane" "$@" 2>&1; echo "#"; }'
  return run(`${mount}; ${call}; call --new; call log.note '{"text":"Kept"}'; ${script}`).stdout.split('#\n').slice(2)
}

const REFUSED = `call log.note '{"text":"Refused"}'`

for (const [state, cause, cure, message] of [
  ['full', 'cat /dev/zero > "$DISK/filler"', 'rm "$DISK/filler"', 'The disk is full'],
  ['read-only', 'mount -o remount,ro "$DISK"', 'mount -o remount,rw "$DISK"', 'Starlane may not write there'],
]) {
  test(`a disk that is ${state} gets a plain message, and nothing is lost`, () => {
    const [refusal, log] = onOwnDisk(`${cause}; ${REFUSED}; ${cure}; call log.list`)
    expect(refusal).toContain(message)
    expect(log).toContain('Kept')
    expect(log).not.toContain('Refused')
  })
}
