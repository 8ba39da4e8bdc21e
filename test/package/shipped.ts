// Drives a shipped app from outside. Its fuses rule out Node's inspector, so nothing here can reach into main.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, chromium, expect } from '@playwright/test'
import { Gm } from '../e2e/app'

export { expect }

/** What `npm run` adds would lead back to the checkout. */
export const outsideEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|INIT_CWD)/.test(name))),
  npm_config_local_prefix: undefined,
}

class ShippedGm extends Gm {
  async start(program, args, env = {}) {
    const flags = [`--user-data-dir=${join(this.home, 'data')}`, '--remote-debugging-port=0']
    this.child = spawn(program, [...args, ...flags], {
      cwd: this.home,
      env: { ...outsideEnv, XDG_CONFIG_HOME: join(this.home, 'config'), ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: true,
    })
    this.ended = once(this.child, 'exit')
    this.said = ''
    const address = await new Promise((resolve, reject) => {
      this.child.stderr.on('data', (chunk) => {
        const [, found] = /DevTools listening on (\S+)\s/.exec((this.said += chunk)) ?? []
        if (found) resolve(found)
      })
      this.ended.then(() => reject(new Error(`${program} ended early:\n${this.said}`)), reject)
    })
    this.browser = await chromium.connectOverCDP(address)
    const [context] = this.browser.contexts()
    this.page = this.watch(context.pages()[0] ?? (await context.waitForEvent('page')))
    await this.main.waitFor({ timeout: 30_000 })
  }

  async quit() {
    const session = await this.browser.newBrowserCDPSession()
    // The app may be gone before it answers.
    session.send('Browser.close').catch(() => undefined)
    expect(await this.ended).toEqual([0, null])
  }

  /** The system's save dialog is out of reach, so the file is named as one dropped on the window is. */
  async admit(name) {
    const path = join(this.home, name)
    writeFileSync(path, '')
    const session = await this.page.context().newCDPSession(this.page)
    const expression = `window.chooser = Object.assign(document.createElement('input'), { type: 'file' })`
    const { result } = await session.send('Runtime.evaluate', { expression })
    await session.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [path] })
    expect(await this.page.evaluate(() => window.starlane.admit([...window.chooser.files]))).toEqual([path])
    return path
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  gm: async ({}, use) => {
    const gm = new ShippedGm(mkdtempSync(join(tmpdir(), 'starlane-')))
    mkdirSync(join(gm.home, 'config'))
    writeFileSync(join(gm.home, 'config', 'user-dirs.dirs'), `XDG_DOCUMENTS_DIR="${gm.home}"\n`)
    await use(gm)
    if (gm.child?.exitCode === null && !gm.child.signalCode) process.kill(-gm.child.pid, 'SIGKILL')
    const loggedErrors = existsSync(join(gm.home, 'data', 'logs', 'starlane.log'))
    rmSync(gm.home, { recursive: true, force: true, maxRetries: 5 })
    expect({ faults: gm.faults, loggedErrors }).toEqual({ faults: [], loggedErrors: false })
  },
})
