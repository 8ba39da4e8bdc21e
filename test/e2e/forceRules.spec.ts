import { DUELIST } from '../support/fightCast'
import { expect, test } from './app'

/** Ana and Ben are chained, both +10 at Use the Force, with 4 Force Points a day. Ana's sheet is open. */
async function twoJedi(gm) {
  await gm.newCampaign()
  const jedi = {
    ...DUELIST,
    level: 16,
    threshold: 15,
    fortitude: 20,
    abilities: { str: 14, con: 12, wis: 14, cha: 14 },
  }
  const { id: ana } = await gm.call('characters.create', { name: 'Ana', ...jedi, talents: ['Block', 'Force Focus'] })
  const { id: ben } = await gm.call('characters.create', { name: 'Ben', ...jedi, feats: ['Toughness'] })
  await gm.call('bonds.create', { firstId: ana, secondId: ben, chain: true })
  await gm.call('powers.setCopies', { actorId: ana, kind: 'power', name: 'Battle Strike', copies: 2 })
  await gm.click('Start session 1')
  await gm.go('Characters')
  await gm.main.getByText('Ana', { exact: true }).first().click()
  await expect(gm.field('Name', gm.main).first()).toHaveValue('Ana')
  return { ben, sheet: (id = ana) => gm.call('characters.get', { id }) }
}

const radio = (gm, name) => gm.dialog.getByRole('radio', { name, exact: true }).check()

async function advance(gm, by) {
  await gm.page.getByTestId('clock').click()
  await gm.field('Advance by').fill(by)
  await gm.submit('Advance')
}

test('P1 P2 P3 B7 B8 F1 F2 F3 F4 F7 the Force tab of a sheet', async ({ gm }) => {
  const { sheet } = await twoJedi(gm)
  await gm.tab('The Force')
  await gm.click('Force, stunts: one more')

  await gm.click('Meditate…')
  await gm.field('Type in every roll').check()
  await gm.click('Meditate', gm.dialog)
  await gm.rolls(/passively/, 20)
  await expect(await gm.asked('What the Force brings')).toContainText('A vision or a clue, and wider awareness')
  await gm.submit('Done')

  await gm.click('Emulate…')
  await gm.field('Which sphere').fill('Weather')
  await gm.click('Spend a Force Point and roll')
  await gm.rolls(/to emulate Weather/, 10)
  await gm.click('Use the Weather sphere')
  await expect(gm.log).toContainText('Ana uses the Weather sphere, emulated.')

  await gm.click('Prowess…')
  await gm.click('Spend a Force Point and roll')
  await gm.chooses(/already spent a Force Point this round/, 'Do it anyway')
  await gm.rolls(/for prowess/, 16)
  await expect(gm.log).toContainText(/\+3 insight to .* for 16 rounds/)
  expect((await sheet()).points.force).toMatchObject({ left: 2, max: 4, stunt: 1 })

  for (const left of [2, 1]) {
    await gm.click(`Battle Strike, ${left} of 2 left`)
    await gm.click('Roll', gm.dialog)
    await gm.rolls(/for Battle Strike/, 5)
    await gm.settled()
  }
  await gm.click('Force Focus')
  await gm.rolls(/for Force Focus/, 5)
  await expect(gm.log).toContainText('Ana regains 2 powers by Force Focus.')

  await gm.click('Block or react…')
  await radio(gm, 'Other')
  await gm.click('Roll', gm.dialog)
  await gm.rolls(/as a reaction/, 10)
  await expect(gm.panel('Suite')).toContainText('Next reaction −5')

  await gm.click('Regimen…')
  await gm.field('Regimen').selectOption({ label: 'Quiet the Mind' })
  await gm.submit('Begin practice')
  await gm.click('+1h')
  await gm.rolls(/for Quiet the Mind/, 8)
  await expect(gm.panel('Condition')).toContainText('Quiet the Mind (DC 18)')
  await advance(gm, '12h')
  expect((await sheet()).points.force).toMatchObject({ left: 4, stunt: 1 })
})

test('B3 B4 B5 C10 C12 stun, debilitation, recovery and a rescue', async ({ gm }) => {
  const { ben, sheet } = await twoJedi(gm)
  const steps = async () => [(await sheet()).step, (await sheet(ben)).step]
  await gm.click('Hit', gm.panel('Condition'))
  await gm.field('Damage').fill('16')
  await radio(gm, 'Stun')
  await gm.click('Apply')
  await gm.chooses('Ben feels Ana’s pain', 'Take 1 step')
  await expect.poll(steps).toEqual([2, 1])

  await gm.click('Recover')
  await expect.poll(steps).toEqual([1, 1])
  await gm.click('Debilitate…')
  await radio(gm, '4')
  await gm.field('Its check, if any').fill('19')
  await gm.click('Apply')
  await gm.chooses('Ben feels Ana’s pain', 'Take 3 steps')
  await expect.poll(steps).toEqual([5, 4])

  await gm.click('Hit', gm.panel('Condition'))
  await gm.field('Damage').fill('90')
  await gm.click('Apply')
  await gm.chooses(/leaves Ana dead/, 'Spend a Force Point')
  await gm.settled()
  await gm.click('Second wind')
  await gm.chooses('Ana is helpless', 'Do it anyway')
  await expect.poll(sheet).toMatchObject({ hp: 15, step: 4, slain: false })
})

test('C3 C4 C6 C7 C8 a Chain’s benefits', async ({ gm }) => {
  const { sheet } = await twoJedi(gm)
  await gm.go('Bonds')
  const side = (name) => gm.main.getByRole('article', { name })
  await gm.click('Out of perception')
  await gm.submit('Set')

  await gm.click('Free aid (+5)', side('Ben'))
  await gm.rolls(/Ben: Use the Force to aid/, 2)
  await expect(side('Ben')).toContainText('Free aid')
  await gm.click('Share a power', side('Ana'))
  await gm.click('Roll', gm.dialog)
  await gm.rolls(/for Battle Strike/, 5)
  await expect(gm.log).toContainText('Ana rolls Use the Force for Battle Strike: 20.')
  await expect(gm.log).toContainText('Battle Strike reaches Ben too, from the start of their next turn.')

  await gm.click('Learn', side('Ana'))
  await gm.click('Toughness', gm.dialog)
  await gm.click('Spend a Destiny Point')
  await gm.chooses(/non-class prerequisites/, 'Yes')
  await advance(gm, '1 week')
  expect((await sheet()).feats).toContain('Toughness')
})

test('F6 a Last-Moment Shot aborts the attack of opportunity that it provokes', async ({ gm }) => {
  await gm.newCampaign()
  const feats = ['Point Blank Shot', 'Last-Moment Shot']
  const ana = await gm.call('characters.create', { name: 'Ana', ...DUELIST, threshold: 15, feats })
  const vex = await gm.call('characters.create', { name: 'Vex', ...DUELIST, threshold: 15, talents: [] })
  const { id } = await gm.call('encounters.create', { name: 'Ambush' })
  await gm.call('encounters.add', { id, actorIds: [ana.id, vex.id] })
  for (const [index, row] of (await gm.call('encounters.get', { id })).order.entries())
    await gm.call('combatants.edit', { id: row.id, initiative: 20 - index })
  await gm.call('encounters.start', { id })
  await gm.reload()
  await gm.go('Encounter')
  await gm.click(/^Rifle/)
  await gm.pick('Targets', 'Vex')
  await gm.pick('It provokes attacks of opportunity from', 'Vex')
  await gm.click('Attack', gm.dialog)
  await gm.rolls('Ana: Rifle', 15)
  await gm.rolls('Rifle: damage', '1 2 3')
  await expect(gm.log).toContainText('Vex’s attack of opportunity is aborted')
})
