// Two ways to work the window, so that one script proves both.
import { expect } from './app'

/** Points and clicks, and touches the keyboard only to type text. */
export class Mouse {
  constructor(public gm) {}

  press(control) {
    return control.click()
  }

  choose(radioOrTab) {
    return radioOrTab.click()
  }

  /** What a button does, where the keyboard has a shortcut for it. */
  command(control) {
    return control.click()
  }

  async type(field, text) {
    await field.click()
    await this.gm.page.keyboard.insertText(text)
  }

  async pick(field, text) {
    await this.type(field, text)
    await this.match(text).click()
  }

  match(text) {
    return this.gm.page.getByRole('listbox', { name: 'Matches' }).getByRole('option', { name: text }).first()
  }

  /** Presses the main button of the form on top. */
  submit() {
    return this.gm.dialog.locator('.button.primary').click()
  }
}

/** More presses of Tab than this, from where the last step left the focus, is hunting. */
const MOST_TABS = 30

/** Presses keys and nothing else. */
export class Keyboard extends Mouse {
  key(name) {
    return this.gm.page.keyboard.press(name)
  }

  async reach(control) {
    await expect(control).toBeVisible()
    await expect(this.gm.page.locator('body'), 'the focus is somewhere').not.toBeFocused()
    const wayTo = (target) => {
      if (target.contains(document.activeElement)) return null
      const ahead = document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING
      return ahead ? 'Tab' : 'Shift+Tab'
    }
    for (let presses = 0, way; (way = await control.evaluate(wayTo)); presses++) {
      if (presses === MOST_TABS) throw new Error(`${control} is more than ${MOST_TABS} presses of Tab away.`)
      await this.key(way)
    }
  }

  async press(control) {
    await this.reach(control)
    await this.key((await control.getAttribute('type')) === 'checkbox' ? 'Space' : 'Enter')
  }

  async choose(radioOrTab) {
    await this.reach(radioOrTab.locator('xpath=ancestor::*[@role="radiogroup" or @role="tablist"]'))
    while (!(await radioOrTab.evaluate((each) => each === document.activeElement))) await this.key('ArrowRight')
  }

  async command(control, shortcut) {
    await expect(control).toBeVisible()
    await this.key(shortcut)
  }

  async type(field, text) {
    await this.reach(field)
    await this.gm.page.keyboard.insertText(text)
  }

  async pick(field, text) {
    await this.type(field, text)
    await expect(this.match(text)).toHaveAttribute('data-highlighted')
    await this.key('Enter')
  }

  async submit() {
    if (await this.gm.dialog.locator('input:focus').count()) await this.key('Enter')
    else await this.press(this.gm.dialog.locator('.button.primary'))
  }
}
