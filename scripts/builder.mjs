// electron-builder's configuration. docs/install.md says which of these targets have been built and run.
import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { electronFolder } from './setup/electron.mjs'
import { homeOf } from './setup/shell.mjs'

export default {
  appId: 'app.starlane.Starlane',
  copyright: 'Copyright © The Starlane contributors',
  directories: { output: 'dist', buildResources: 'resources' },
  icon: 'resources/icon.png',
  publish: null,

  // The Electron that the tests ran on, so a build is always for this machine's system and processor.
  electronDist: realpathSync(electronFolder()),
  electronVersion: readFileSync(join(electronFolder(), 'version'), 'utf8').trim(),

  // Everything else is bundled, and better-sqlite3 ships its binaries: there is nothing to collect or rebuild.
  beforeBuild: () => false,
  files: [
    'out/{main,preload,renderer}/**',
    '!out/main/call.cjs',
    'resources/window-icon.png',
    'LICENSE',
    {
      from: realpathSync(homeOf('better-sqlite3')),
      to: 'node_modules/better-sqlite3',
      filter: ['package.json', 'LICENSE', 'lib/**', 'prebuilds/${platform}-${arch}.node'],
    },
  ],
  asar: { smartUnpack: false },
  asarUnpack: '**/*.node',

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Starlane has no cookies, and on macOS this would use the Keychain, which needs a signed app.
    enableCookieEncryption: false,
    grantFileProtocolExtraPrivileges: false,
    // Flipping a fuse breaks the signature, without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },

  fileAssociations: {
    ext: 'starlane',
    name: 'Starlane campaign',
    description: 'Starlane campaign',
    mimeType: 'application/x-starlane',
    role: 'Editor',
  },

  win: { target: 'nsis' },
  // electron-builder registers a file association only in an install for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: { target: 'dmg', category: 'public.app-category.role-playing-games' },
  linux: { target: ['AppImage', 'tar.gz'], category: 'Game;RolePlaying' },
  // The default would turn Chromium's sandbox off.
  appImage: { executableArgs: [] },
}
