// Every npm script starts here, so that each one sets up whatever it needs on a fresh machine.
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBuild } from './setup/build.mjs'
import { ensureDisplay, needDisplay } from './setup/display.mjs'
import { ensureElectron, launch, sandboxFlags } from './setup/electron.mjs'
import { ensurePackages } from './setup/packages.mjs'
import { binOf, node, root, run } from './setup/shell.mjs'

// Paths on the command line are relative to where npm was called.
const callersFolder = process.env.INIT_CWD ?? process.cwd()

/** better-sqlite3 needs a newer Node than ours may be, and Electron's Node is the one that ships. */
const onElectronsNode = (args, options) =>
  run(ensureElectron(), args, { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' }, ...options })

const playwright = (config, args) =>
  node([binOf('@playwright/test', 'playwright'), 'test', '--config', config, ...args])

const tasks = {
  build: ensureBuild,
  prepare: ensureBuild,
  start(args) {
    needDisplay()
    ensureBuild()
    launch(args, callersFolder)
  },
  package(args) {
    ensureElectron()
    ensureBuild()
    const targets = args.includes('--installers') ? [] : ['--dir']
    node([binOf('electron-builder'), '--config', 'scripts/builder.mjs', '--publish', 'never', ...targets])
  },
  async packaged(args) {
    tasks.package([])
    await ensureDisplay()
    playwright('test/package/playwright.config.ts', args)
  },
  dev() {
    needDisplay()
    ensureElectron()
    node([binOf('electron-vite'), 'dev', '--watch', '--', ...sandboxFlags])
  },
  call(args) {
    ensureBuild()
    onElectronsNode([join(root, 'out/main/call.cjs'), ...args], { cwd: callersFolder })
  },
  unit(args) {
    onElectronsNode([binOf('vitest'), 'run', '--config', 'test/vitest.config.ts', ...args])
  },
  async e2e(args, config = 'test/playwright.config.ts') {
    ensureElectron()
    ensureBuild()
    await ensureDisplay()
    playwright(config, args)
  },
  screenshots: (args) => tasks.e2e(args, 'test/screenshots/playwright.config.ts'),
  async test() {
    tasks.unit([])
    await tasks.e2e([])
  },
  async bench(args) {
    ensureBuild()
    await ensureDisplay()
    node([binOf('vite'), 'build', '--config', 'test/bench/vite.config.ts', '--logLevel', 'warn'], { stdio: [0, 2, 2] })
    onElectronsNode([join(root, 'out/bench/bench.mjs'), ...args])
  },
  lint() {
    node([binOf('eslint'), '--max-warnings', '0', '.'])
    node([binOf('prettier'), '--check', '--log-level', 'warn', '.'])
  },
  typecheck() {
    node([binOf('vue-tsc'), '--noEmit'])
  },
  /** Prints the SQL for the features' tables as they now stand, to write a migration from. */
  schema() {
    const drafts = 'out/schema'
    rmSync(join(root, drafts), { recursive: true, force: true })
    const from = ['--dialect', 'sqlite', '--schema', './src/main/**/tables.ts', '--casing', 'snake_case']
    node([binOf('drizzle-kit'), 'generate', ...from, '--out', drafts, '--name', 'draft'])
    console.log(readFileSync(join(root, drafts, '0000_draft.sql'), 'utf8').replaceAll('--> statement-breakpoint', ''))
  },
}

const [task, ...args] = process.argv.slice(2)
// npm runs `prepare` at the end of an install, which must not start another.
if (task !== 'prepare') ensurePackages()
await tasks[task](args)
