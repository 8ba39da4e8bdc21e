import { sumBy } from 'es-toolkit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { chanceFrom } from '../support/chance'
import { newParty } from '../support/campaign'

test('C9 C10 C12 sympathy moves each partner just as far as is due: never past step 4, never on, never for hit points', () => {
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
  function standing(id) {
    const { hp, step, current } = sheet(id)
    return { id, hp, step, threshold: current.threshold.total, fortitude: current.fortitude.total }
  }
  const stepsOf = (size) => (size % 3) + 1
  const seen = new Set<string>()

  /** The steps that a bystander is due from one victim's fall, worked out from the sheets as they were. */
  function stepsDue({ size, damages }, victim, bystander) {
    if (sheet(victim.id).step === victim.step) return 0
    if (damages) return size >= bystander.threshold ? 1 : 0
    return size >= bystander.fortitude ? stepsOf(size) : 1
  }

  function holds(harms) {
    for (const each of harms) {
      const { targetIds, size, damages, seed } = each
      const before = everyone.map(standing)
      const answers = { C11: chanceFrom(seed).of(['endure', 'endure', 'anger']) }
      if (damages) play('harm.hit', { targetIds, amount: size }, answers)
      else play('harm.debilitate', { targetIds, steps: stepsOf(size), check: size, defense: 'fortitude' }, answers)
      for (const bystander of before.filter(({ id }) => !targetIds.includes(id))) {
        const { id, hp, step } = bystander
        const victims = before.filter((other) => targetIds.includes(other.id) && partners[id].includes(other.id))
        const due = sumBy(victims, (victim) => stepsDue(each, victim, bystander))
        const shielded = answers.C11 === 'anger'
        const expected = shielded ? step : Math.max(step, Math.min(4, step + due))
        expect(sheet(id)).toMatchObject({ hp, step: expected })
        if (expected > step) seen.add(damages ? 'felt damage' : 'felt debilitation')
        if (due && shielded) seen.add('shielded')
        if (!shielded && step + due > 4) seen.add('stopped at step 4')
        if (!victims.length && partners[id].some((other) => sheet(other).step > before[everyone.indexOf(other)].step))
          seen.add('not passed on')
      }
    }
    for (let step = 0; step < harms.length; step++) play('history.undo', {})
  }
  fc.assert(fc.property(fc.array(harm, { maxLength: 6 }), holds), { seed: 4, numRuns: 40, endOnFailure: true })
  expect([...seen].sort()).toEqual([
    'felt damage',
    'felt debilitation',
    'not passed on',
    'shielded',
    'stopped at step 4',
  ])
})
