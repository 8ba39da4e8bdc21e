// Other layouts and input methods. Playwright knows only the US keyboard, so these presses go through DevTools.
import { expect, test } from './app'

const ALT = 1
const CTRL = 2
const META = 4
const SHIFT = 8
const COMMAND = process.platform === 'darwin' ? META : CTRL

async function keyboardOf({ page }) {
  const devTools = await page.context().newCDPSession(page)

  /** `key` is what the layout makes of the key at `code`. */
  async function press(key, code, modifiers = 0, windowsVirtualKeyCode = 0) {
    for (const type of ['rawKeyDown', 'keyUp'])
      await devTools.send('Input.dispatchKeyEvent', { type, key, code, modifiers, windowsVirtualKeyCode })
  }

  return {
    press,
    compose: (text) =>
      devTools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length }),
    /** A key that the input method takes for itself. */
    pressInIme: (key) => press(key, key, 0, 229),
    commit: (text) => devTools.send('Input.insertText', { text }),
  }
}

const showing = (gm) => gm.page.getByRole('navigation', { name: 'Screens' }).locator('[aria-current]')

/** What each layout gives for Advance (T), Bonds (3), Settings (a comma) and the list of shortcuts (a question mark). */
const LAYOUTS = {
  Russian: { t: ['е', 'KeyT'], three: ['3', 'Digit3'], comma: ['б', 'Comma'], question: ['?', 'Digit7'] },
  Greek: { t: ['τ', 'KeyT'], three: ['3', 'Digit3'], comma: [',', 'Comma'], question: ['?', 'Slash'] },
  AZERTY: { t: ['t', 'KeyT'], three: ['"', 'Digit3'], comma: [',', 'KeyM'], question: ['?', 'KeyM'] },
  Dvorak: { t: ['t', 'KeyK'], three: ['3', 'Digit3'], comma: [',', 'KeyW'], question: ['?', 'BracketLeft'] },
}

test('shortcuts work on Russian, Greek, AZERTY and Dvorak keyboards', async ({ gm }) => {
  const { press } = await keyboardOf(gm)
  await gm.openSample()
  for (const [layout, { t, three, comma, question }] of Object.entries(LAYOUTS))
    await test.step(layout, async () => {
      await press(...t, COMMAND)
      await gm.click('Close', await gm.asked('The clock'))
      await press(...comma, COMMAND)
      await expect(showing(gm)).toHaveText('Settings')
      await press(...three, COMMAND)
      await expect(showing(gm)).toHaveText('Bonds')
      await press(...question, SHIFT)
      await gm.click('Close', await gm.asked('Keyboard shortcuts'))
    })

  await press('Т', 'KeyN', COMMAND | SHIFT)
  await expect(showing(gm)).toHaveText('Notes')

  // AZERTY has its full stop on Shift.
  const before = await gm.call('clock.now')
  await gm.call('campaign.configure', { askRolls: 'nobody' })
  await press('.', 'Comma', COMMAND | SHIFT)
  await expect.poll(() => gm.call('clock.now')).not.toEqual(before)
})

test('a character typed with AltGr is no shortcut, and the fight’s keys work in Cyrillic', async ({ gm }) => {
  const { press } = await keyboardOf(gm)
  await gm.openSample()
  await gm.call('campaign.configure', { askRolls: 'nobody' })
  await gm.go('Encounter')
  await gm.click('Roll initiative and start')
  const turn = gm.main.getByRole('option', { name: /^Their turn/ })
  const first = await turn.getAttribute('id')

  await press('€', 'KeyE', CTRL | ALT)
  await press('²', 'Digit2', CTRL | ALT)
  // DevTools has no AltGr of its own.
  const withAltGr = (key, code) =>
    gm.page.evaluate(
      (init) => dispatchEvent(new KeyboardEvent('keydown', { ...init, modifierAltGraph: true, cancelable: true })),
      { key, code, ctrlKey: true, altKey: true },
    )
  expect(await withAltGr('ń', 'KeyN'), 'left to be typed').toBe(true)
  await withAltGr('?', 'KeyW')
  await gm.click('Close', await gm.asked('Keyboard shortcuts'))
  await expect(showing(gm)).toHaveText('Encounter')
  await expect(turn).toHaveId(first)

  await press('т', 'KeyN')
  await expect(turn).not.toHaveId(first)
})

test('the editor’s shortcuts work in Cyrillic', async ({ gm }) => {
  const { press } = await keyboardOf(gm)
  await gm.openSample()
  await gm.go('Notes')
  await gm.click('New', gm.main)
  await gm.field('Title').fill('Причал')
  await gm.submit('Create')
  await expect(gm.field('Title', gm.main)).toHaveValue('Причал')
  await gm.click('Edit the note')
  const editor = gm.main.locator('.cm-content')
  await expect(editor).toBeFocused()
  await press('и', 'KeyB', COMMAND, 'B'.charCodeAt(0))
  await expect(editor).toContainText('****')
  await expect(gm.log).toBeVisible()
})

test('Enter, Escape and the arrows belong to the input method while it composes', async ({ gm }) => {
  const { compose, pressInIme, commit } = await keyboardOf(gm)
  await gm.openSample()
  await gm.call('characters.create', { name: '東京' })

  async function composeIn(field) {
    await field.fill('')
    await compose('とう')
    for (const key of ['ArrowDown', 'Enter', 'Escape']) await pressInIme(key)
    await expect(field).toBeFocused()
    await expect(field).toHaveValue('とう')
    await commit('東')
    await expect(field).toHaveValue('東')
  }

  await composeIn(gm.page.getByLabel('A note or a roll'))
  await gm.page.keyboard.press('Enter')
  await expect(gm.log).toContainText('東')
  await expect(gm.log).not.toContainText('とう')

  await gm.go('Characters')
  await composeIn(gm.field('Species and classes', gm.main))

  await gm.page.keyboard.press('ControlOrMeta+K')
  await composeIn(gm.dialog.locator('input'))
  await gm.click('Close', gm.dialog)

  await gm.page.keyboard.press('ControlOrMeta+D')
  await composeIn(gm.dialog.locator('input[role=combobox]').first())
  await gm.page.keyboard.press('Enter')
  await expect(gm.page.getByRole('listbox', { name: 'Matches' })).toHaveCount(0)
  await expect(gm.dialog).toContainText('東京')
})
