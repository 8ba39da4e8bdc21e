// Times the real app from the start of its process until the Table has its data.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { omit } from 'es-toolkit'
import { ensureElectron, sandboxFlags } from '../../scripts/setup/electron.mjs'
import { root } from '../../scripts/setup/shell.mjs'
import { timingOf } from './timing'

/** The page notes its own time, so the debugger stays away this long and does not slow the launch. */
const UNDISTURBED = 2000

async function debuggerOf(app: ChildProcess): Promise<string> {
  const said: string[] = []
  for await (const line of createInterface(app.stderr!)) {
    const [, address] = /^DevTools listening on (\S+)/.exec(line) ?? []
    if (address) return address
    said.push(line)
  }
  throw new Error(`The app did not start.\n${said.join('\n')}`)
}

async function launchOnce(profile: string): Promise<number> {
  const args = [root, `--user-data-dir=${profile}`, '--remote-debugging-port=0', ...sandboxFlags]
  const [electron, env] = [ensureElectron(), omit(process.env, ['ELECTRON_RUN_AS_NODE'])]
  const startedAt = Date.now()
  const app = spawn(electron, args, { env, stdio: ['ignore', 'ignore', 'pipe'] })
  const ended = once(app, 'close')
  try {
    const address = await debuggerOf(app)
    app.stderr.resume()
    await setTimeout(UNDISTURBED)
    const [context] = (await chromium.connectOverCDP(address)).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.waitForSelector('html[data-ready=true]', { state: 'attached' })
    const readyAt = await page.evaluate(
      () => performance.timeOrigin + performance.getEntriesByName('starlane:ready')[0].startTime,
    )
    return readyAt - startedAt
  } finally {
    app.kill()
    await ended
  }
}

/** The first launch fills the profile's caches, as a GM's first did long ago, and is left out. */
export async function timeLaunch(original: string, folder: string, launches: number) {
  if (!launches) return null
  const profile = mkdtempSync(join(folder, 'profile-'))
  const path = join(profile, 'launch.starlane')
  copyFileSync(original, path)
  const preferences = { reopen: true, recent: [{ path, name: 'Benchmark', route: '/' }] }
  writeFileSync(join(profile, 'preferences.json'), JSON.stringify(preferences))
  const times: number[] = []
  while (times.length <= launches) times.push(await launchOnce(profile))
  return timingOf(times.slice(1))
}
