import fc from 'fast-check'
import { expect, test } from 'vitest'
import { chanceFrom } from '../support/chance'
import { newParty } from '../support/campaign'
import { forAnyPlay, playTurns } from '../support/randomPlay'

test('C9 C10 C12 sympathy never passes step 4, never loops and never costs hit points', () => {
  const { play, campaign, ana, ben, sheet } = newParty()
  campaign.file.sqlite.pragma('synchronous = OFF')
  // A ring of Chains, and one character outside it who is chained only to Ana.
  const [cal, dee] = ['Cal', 'Dee'].map(
    (name) => play('characters.create', { name, maxHp: 300, threshold: 12, fortitude: 15 }).id,
  )
  for (const [firstId, secondId] of [
    [ben, cal],
    [cal, ana],
    [ana, dee],
  ])
    play('bonds.create', { firstId, secondId, chain: true })
  const everyone = [ana, ben, cal, dee]
  for (const id of everyone) play('characters.edit', { id, maxHp: 300 })
  const partners = { [ana]: [ben, cal, dee], [ben]: [ana, cal], [cal]: [ana, ben], [dee]: [ana] }

  const harm = fc.record({
    targetIds: fc.subarray(everyone, { minLength: 1 }),
    size: fc.integer({ min: 1, max: 30 }),
    damages: fc.boolean(),
    seed: fc.nat(),
  })
  function holds(harms) {
    for (const { targetIds, size, damages, seed } of harms) {
      const before = everyone.map(sheet)
      const answers = { C11: chanceFrom(seed).of(['endure', 'endure', 'anger']) }
      if (damages) play('harm.hit', { targetIds, amount: size }, answers)
      else play('harm.debilitate', { targetIds, steps: (size % 3) + 1, check: size }, answers)
      for (const { id, hp, step } of before.filter(({ id }) => !targetIds.includes(id))) {
        const struck = partners[id].filter((partner) => targetIds.includes(partner)).length
        expect(sheet(id).hp).toBe(hp)
        expect(sheet(id).step).toBeGreaterThanOrEqual(step)
        expect(sheet(id).step).toBeLessThanOrEqual(Math.max(step, Math.min(4, step + struck * (damages ? 1 : 3))))
      }
    }
    for (let step = 0; step < harms.length; step++) play('history.undo', {})
  }
  fc.assert(fc.property(fc.array(harm, { maxLength: 6 }), holds), { seed: 4, numRuns: 30 })
})

test('B7 B8 under any sequence of commands, no pool goes negative and no track leaves its range', () =>
  forAnyPlay((table, turns) => {
    const faults = table.campaign.file.sqlite.prepare(`
      SELECT id FROM characters WHERE min(daily_spent, stunt_points, level_spent, destiny_points, dark_side) < 0
      UNION SELECT id FROM suite_cards WHERE spent NOT BETWEEN 0 AND copies
      UNION SELECT id FROM actors WHERE step NOT BETWEEN 0 AND 5 OR hp_lost < 0 OR sr_lost < 0`)
    return playTurns({ ...table, onReply: () => expect(faults.all()).toEqual([]) }, turns)
  }))
