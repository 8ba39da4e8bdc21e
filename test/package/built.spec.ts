import { cpSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { electronFolder, sandboxFlags } from '../../scripts/setup/electron.mjs'
import { root } from '../../scripts/setup/shell.mjs'
import { playAnEvening } from './evening'
import { expect, test } from './shipped'

const built = join(root, 'dist', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`)

test.skip(process.platform !== 'linux', 'The layout of the built app is known only for Linux.')

test('the built program has its fuses set', async () => {
  const wire = await getCurrentFuseWire(join(built, 'starlane'))
  const wanted = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
    EnableCookieEncryption: '0',
  }
  const found = Object.keys(wanted).map((fuse) => [fuse, String.fromCharCode(wire[FuseV1Options[fuse]])])
  expect(Object.fromEntries(found)).toEqual(wanted)
})

test('a copy of the built app plays a jump, a Chain hit, exports and a backup', async ({ gm }) => {
  const copy = join(gm.home, 'Star lane')
  cpSync(built, copy, { recursive: true })
  const env = {
    // A desktop has GTK; a machine that took Electron from conda-forge has it there.
    LD_LIBRARY_PATH: join(realpathSync(electronFolder()), '../../../lib'),
    // Without its fuse, this would keep the app from starting.
    ELECTRON_RUN_AS_NODE: '1',
  }
  await playAnEvening(gm, (args) => gm.start(join(copy, 'starlane'), [...sandboxFlags, ...args], env))
})
