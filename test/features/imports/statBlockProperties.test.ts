import fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { input } from '../../../src/main/core'
import { characterInput } from '../../../src/main/features/cast/characters'
import { shipInput } from '../../../src/main/features/cast/ships'
import { readStatBlocks } from '../../../src/main/features/imports/statBlocks/read'
import { fixture, FIXTURES, headline } from '../../support/statBlocks'

const RUNS = { seed: 7, numRuns: 300 }
const INPUTS = { character: z.strictObject(characterInput), ship: z.strictObject(shipInput) }
const TEXTS = FIXTURES.map(([file]) => fixture(file))

function expectSavable(text: string) {
  for (const { kind, name, sheet } of readStatBlocks(text)) {
    expect(INPUTS[kind].safeParse(sheet).error).toBeUndefined()
    expect(input.name.safeParse(name).error).toBeUndefined()
  }
}

test('a damaged block never crashes, and gives only what can be saved', () => {
  const words = fc.constantFrom(...new Set(TEXTS.join(' ').split(/ /)), '\n', '0', '9'.repeat(400), 'x'.repeat(200))
  const edit = fc.tuple(fc.nat(2000), fc.nat(12), fc.oneof(words, fc.string({ unit: 'binary', maxLength: 5 })))
  const property = fc.property(
    fc.constantFrom(...TEXTS),
    fc.array(edit, { maxLength: 40, size: 'max' }),
    (text, edits) => {
      for (const [at, cut, put] of edits)
        text = text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut)
      expectSavable(`.\n${text}`)
    },
  )
  fc.assert(property, RUNS)
})

test('an actor with any values never crashes, and gives only what can be saved', () => {
  const keys =
    'hp health hull level size speed skills attributes defenses weapons providedItems changes hyperdrive_class'
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.record({ max: fc.double(), str: fc.jsonValue() }))
  const item = fc.record({ type: fc.constantFrom('feat', 'class', 'forcePower', 'weapon'), name: value, damage: value })
  const actor = fc.record({
    name: value,
    type: fc.constantFrom('npc', 'droid', 'vehicle'),
    system: fc.dictionary(fc.constantFrom(...keys.split(' ')), value),
    items: fc.array(item, { maxLength: 4 }),
  })
  fc.assert(
    fc.property(actor, (each) => expectSavable(JSON.stringify(each))),
    RUNS,
  )
})

test.each(FIXTURES)('%s gives the same numbers in any order, case, spacing or line ending', (file, _, numbers) => {
  // The droid's second, shorter block would be a different text if it were mixed into the first.
  const lines = fixture(file).split('\n**Tally-9**\n')[0]!.split('\n')
  const property = fc.property(
    fc.shuffledSubarray(lines, { minLength: lines.length }),
    fc.constantFrom('toUpperCase', 'toLowerCase', 'toString'),
    fc.constantFrom(' ', '  ', '\u00A0', '\t'),
    fc.constantFrom('\n', '\r\n', '\r', ' \n\n'),
    (order, recase, space, ending) => {
      expect(readStatBlocks(order.join(ending)[recase]().replaceAll(' ', space)).map(headline)).toEqual([numbers])
    },
  )
  fc.assert(property, RUNS)
})

// Anything worse than linear would run into the test's time limit.
test.each([' ', '(', '[', '[a](', '<a', '*', '-', '1', ', ', 'a', '+1 ', '\n', 'hp 1 '])(
  'a long run of %j ends',
  (piece) => {
    const run = piece.repeat(60_000 / piece.length)
    const labels = [
      '',
      'Feats ',
      'Skills ',
      'Melee ',
      'Speed 1',
      'Hyperdrive x1',
      'Force Powers ',
      'Class: ',
      'Will 1 ',
    ]
    const text = `Guard CL 1\nRef 11, Fort 12\nhp 9\nCrew 1\n${labels.map((label) => `${label}${run}!`).join('\n')}`
    expect(readStatBlocks(text)[0]!.sheet.reflex).toBe(11)
  },
)
