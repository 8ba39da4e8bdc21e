import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ACTIONS } from '../../src/main/shell/actions'
import { characterOf, keysOf, keysText } from '../../src/renderer/ui/keys'

const command = keysText('CmdOrCtrl') === '⌘' ? { metaKey: true } : { ctrlKey: true }

const press = (key, code, { altGr = false, ...modifiers } = {}) =>
  ({ key, code, ...modifiers, getModifierState: (name) => altGr && name === 'AltGraph' }) as KeyboardEvent

const latin = fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZ')
const otherAlphabets = fc.constantFrom(...'йцукенгшїєςερτυθιοπקראטוןضصثقไำพะัोे')
const seeded = { seed: 1 }

test('a Latin letter is itself, wherever the layout puts it', () => {
  const holds = (letter, place) =>
    void expect(keysOf(press(letter.toLowerCase(), `Key${place}`, command))).toBe(`CmdOrCtrl+${letter}`)
  fc.assert(fc.property(latin, latin, holds), seeded)
})

test('a letter of another alphabet is the US key in its place', () => {
  const holds = (letter, place) => void expect(keysOf(press(letter, `Key${place}`, command))).toBe(`CmdOrCtrl+${place}`)
  fc.assert(fc.property(otherAlphabets, latin, holds), seeded)
})

test('whatever AltGr types is text, and no shortcut', () => {
  const shortcuts = Object.values(ACTIONS).map(({ keys }) => keys)
  const holds = (character, place) => {
    const event = press(character, `Key${place}`, { altGr: true, ctrlKey: true, altKey: true })
    expect(shortcuts).not.toContain(keysOf(event))
    expect(characterOf(event)).toBe(character)
  }
  fc.assert(fc.property(fc.oneof(latin, otherAlphabets, fc.constantFrom(...'@€.,1ż')), latin, holds), seeded)
})

test('Shift and a digit’s key is the sign on it, not the digit', () => {
  expect(keysOf(press('!', 'Digit1', { ...command, shiftKey: true }))).toBe('CmdOrCtrl+!')
  expect(keysOf(press('1', 'Digit1', { ...command, shiftKey: true }))).toBe('CmdOrCtrl+1')
})
