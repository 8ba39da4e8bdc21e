// Starts the real app in a home folder of its own, and drives it as a GM would.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import { ensureElectron, sandboxFlags } from '../../scripts/setup/electron.mjs'
import { root } from '../../scripts/setup/shell.mjs'

export { expect }

/** What main replies to a call from that page. */
export const replyIn = async (page, name, input = {}, options = {}) =>
  JSON.parse(await page.evaluate((json) => window.starlane.call(json), JSON.stringify([name, input, options])))

export class Gm {
  /** Errors that any page threw or logged, CSP violations among them. */
  faults = []

  constructor(public home) {}

  async launch({ args = [], executablePath = ensureElectron(), entry = [root] } = {}) {
    this.app = await _electron.launch({
      executablePath,
      args: [...entry, ...sandboxFlags, `--user-data-dir=${join(this.home, 'data')}`, ...args],
      env: { ...process.env, HOME: this.home, XDG_CONFIG_HOME: join(this.home, 'config') },
      colorScheme: null,
    })
    await this.app.evaluate(({ app }, folder) => app.setPath('documents', folder), this.home)
    this.page = this.watch(await this.app.firstWindow())
    await this.page.locator('main').waitFor()
    return this
  }

  watch(page) {
    page.setDefaultTimeout(10_000)
    page.on('pageerror', (error) => this.faults.push(error.stack))
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()))
    return page
  }

  /** Closes the window as its close button does, and waits for the process to end. */
  async quit() {
    const ended = this.app.waitForEvent('close')
    await this.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().forEach((each) => each.close()))
    await ended
    this.app = undefined
  }

  async restart() {
    await this.quit()
    await this.launch()
  }

  /** Sets the window's outer size. Its frame and menu bar take a part of that, which differs between systems. */
  async resize(width, height) {
    const window = await this.app.browserWindow(this.page)
    await window.evaluate((window, size) => window.setSize(...size), [width, height])
    await expect.poll(() => this.outerSize()).toEqual([width, height])
    const [contentWidth] = await window.evaluate((window) => window.getContentSize())
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBe(contentWidth)
  }

  async outerSize() {
    const window = await this.app.browserWindow(this.page)
    return window.evaluate((window) => window.getSize())
  }

  /** The system's file dialogs are outside the page, so this stands in for the GM's choice in the next one. */
  willPick(...paths) {
    return this.app.evaluate(({ dialog }, paths) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: paths[0] })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: paths })
    }, paths)
  }

  /** The dialog on top. */
  get dialog() {
    return this.page.locator('dialog[open]').last()
  }

  get main() {
    return this.page.locator('main')
  }

  get log() {
    return this.page.getByRole('log')
  }

  panel(name) {
    return this.main.getByRole('region', { name, exact: true })
  }

  field(label, within = this.dialog) {
    return within.getByLabel(label, { exact: true })
  }

  /** Presses a button, or an item of the open menu, which is drawn outside whatever holds its button. */
  click(name, within = this.page) {
    const named = { name, exact: typeof name === 'string' }
    return within.getByRole('button', named).or(this.page.getByRole('menuitem', named)).first().click()
  }

  /** Goes to a screen, and waits until it has taken the last one's place. */
  async go(screen) {
    const link = this.page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen })
    await link.click()
    await expect(link).toHaveAttribute('aria-current', 'page')
    await expect(this.main).toHaveAttribute('aria-busy', 'false')
  }

  tab(name) {
    return this.page.getByRole('tab', { name }).click()
  }

  /** Types into a picker, and takes the first match. */
  async pick(label, text, within = this.dialog) {
    await this.field(label, within).fill(text)
    const matches = this.page.getByRole('listbox', { name: 'Matches' }).getByRole('option', { name: text })
    await matches.filter({ hasNotText: 'as a new' }).first().click()
  }

  /** Presses a dialog's main button, and waits for every dialog to close. */
  async submit(verb) {
    await this.click(verb, this.dialog)
    await this.settled()
  }

  settled() {
    return expect(this.page.locator('dialog[open]')).toHaveCount(0)
  }

  /** Waits for a question, and returns its dialog. */
  async asked(title) {
    const dialog = this.page.getByRole('dialog', { name: title })
    await expect(dialog).toBeVisible()
    return dialog
  }

  /** Types the faces of a roll that is asked for. */
  async rolls(title, faces) {
    const dialog = await this.asked(title)
    await dialog.getByRole('textbox').first().fill(String(faces))
    await this.page.keyboard.press('Enter')
  }

  async chooses(title, option) {
    await (await this.asked(title)).getByRole('button', { name: option }).click()
  }

  /** Calls a procedure from the page, for setting a scene or checking state. The window does not refresh. */
  async call(name, input = {}, options = {}) {
    const reply = await replyIn(this.page, name, input, options)
    expect(reply, name).toMatchObject({ status: 'done' })
    return reply.value
  }

  async reload() {
    await this.page.reload()
    await this.main.waitFor()
  }

  async openSample() {
    await this.click(/Sample campaign/)
    await this.page.locator('html[data-ready]').waitFor()
  }

  async newCampaign(name = 'Test', date = '1 Selona 2 ABY 12:00') {
    await this.click(/New campaign/)
    await this.field('Name').fill(name)
    await this.field('Game date').fill(date)
    await this.submit('Create')
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  gm: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), 'starlane-'))
    mkdirSync(join(home, 'data'))
    const gm = await new Gm(home).launch()
    await use(gm)
    if (gm.app) await gm.quit()
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
    expect(gm.faults).toEqual([])
  },
})
