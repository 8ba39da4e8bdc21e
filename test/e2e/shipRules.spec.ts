import { CRUISER, DUELIST, FIGHTER } from '../support/fightCast'
import { expect, test } from './app'

const order = (gm) => gm.main.getByRole('listbox', { name: 'Order of initiative' })
const radio = (gm, name) => gm.dialog.getByRole('radio', { name, exact: true }).check()

/** Ana flies Dart, which has the first turn, against the cruiser Anvil. Every roll is asked for. */
async function battle(gm, fighter = {}) {
  await gm.newCampaign()
  const { id: ana } = await gm.call('characters.create', {
    name: 'Ana',
    ...DUELIST,
    threshold: 25,
    feats: ['Vehicular Combat'],
  })
  const { id: dart } = await gm.call('ships.create', { name: 'Dart', ...FIGHTER, ...fighter })
  const { id: anvil } = await gm.call('ships.create', { name: 'Anvil', ...CRUISER })
  await gm.call('crew.post', { shipId: dart, station: 'pilot', actorId: ana })
  const { id } = await gm.call('encounters.create', { name: 'Raid' })
  await gm.call('encounters.add', { id, actorIds: [dart, anvil] })
  for (const [index, row] of (await gm.call('encounters.get', { id })).order.entries())
    await gm.call('combatants.edit', { id: row.id, initiative: 20 - index })
  await gm.call('encounters.start', { id })
  await gm.call('campaign.configure', { askRolls: 'everyone' })
  await gm.reload()
  await gm.go('Encounter')
  return { ana, dart, anvil, ship: (id) => gm.call('ships.get', { id }) }
}

async function calls(gm, title, total) {
  await (await gm.asked(title)).getByLabel('Or the total called out').fill(String(total))
  await gm.page.keyboard.press('Enter')
}

test('S1 S2 S3 S4 B9 B10 each station’s actions take effect', async ({ gm }) => {
  const { dart, ship } = await battle(gm)
  await gm.click('Stunt')
  await gm.click('Fly it')
  await gm.rolls(/Ana: Pilot/, 10)
  await expect(gm.log).toContainText('manages to pull off a stunt')
  await gm.main.getByTitle(/^Move: move/).click()
  await gm.submit('Move')
  await gm.click('+2 Reflex')
  await calls(gm, /Use Computer/, 20)
  await gm.click('Angle')
  await gm.pick('Toward', 'Anvil')
  await gm.submit('Angle them')
  await gm.click('Set power')
  await gm.field('System').selectOption({ label: 'Engines (normal)' })
  await gm.click('Roll Mechanics')
  await calls(gm, /Mechanics/, 15)
  await gm.settled()
  await gm.click('Divert power')
  await gm.click('Roll Mechanics')
  await calls(gm, /Mechanics/, 15)
  await gm.settled()

  await gm.click('Next turn')
  await gm.click(/^Fire 5d10/)
  await expect(gm.dialog).toContainText('Against Dart')
  await gm.click('Attack', gm.dialog)
  await calls(gm, 'Anvil: Turbolasers', 20)
  await gm.chooses('20 would hit Dart', 'Vehicular Combat')
  await gm.rolls(/for Vehicular Combat/, 14)
  await calls(gm, 'Turbolasers: damage', 60)
  // SR 15, boosted by 5 and doubled, and DR 10. The card gives the half that meets everyone else.
  await expect.poll(() => ship(dart)).toMatchObject({ hp: 110, sr: 7 })

  await gm.click('Next turn')
  await gm.click('Restore')
  await calls(gm, /Use Computer/, 20)
  await expect.poll(() => ship(dart)).toMatchObject({ sr: 10 })
})

test('U2 U4 U5 U6 U7 U8 U10 a fighter takes a cruiser apart, system by system', async ({ gm }) => {
  const { anvil, ship } = await battle(gm, { attacks: [{ name: 'Torpedoes', damage: '9d10x20' }] })
  await gm.click('Get under shields')
  await gm.pick('It ends its move in the square of', 'Anvil')
  await gm.field('Take 10').check()
  await gm.submit('Fly it')
  async function destroy(system, before = async () => {}) {
    await gm.click('Fire')
    await expect(gm.dialog).toContainText('Against Anvil')
    await gm.field('It costs').selectOption({ label: 'No further action' })
    await gm.click(new RegExp(`^${system}`), gm.dialog)
    await gm.field('Spare the hull').check()
    await gm.click('Attack', gm.dialog)
    await before()
    await calls(gm, 'Ana: Torpedoes', 31)
    await calls(gm, 'Torpedoes: damage', 1100)
  }
  for (const system of ['Engines', 'Sensors']) {
    await destroy(system)
    await gm.settled()
  }
  await destroy('Flak', async () => {
    await (await gm.asked(/Flak hit points/)).getByRole('textbox').fill('50')
    await gm.page.keyboard.press('Enter')
  })
  await gm.settled()
  await destroy('Bridge')
  await gm.rolls('Rounds out of control', 3)
  await gm.settled()
  await destroy('Reactor', () => gm.chooses(/cannot be reached/, 'Do it anyway'))
  await gm.rolls(/until the reactor explodes/, 1)
  await gm.settled()
  const { hp, step, effects } = await ship(anvil)
  expect([hp, step, effects.map(({ rule }) => rule)]).toEqual([2100, 5, ['U6', 'U8', 'U5', 'U7']])

  await order(gm).getByRole('option', { name: 'Anvil' }).last().click()
  await gm.tab('Systems')
  await expect(gm.panel('Systems')).toContainText('Flak0destroyed')
  await gm.click('Ana: a Force Point for a round')
  await expect(gm.panel('Systems')).toContainText('The reactor explodes in 3 rounds')
})

test('K1 K2 K3 K5 K6 K7 a ship runs out of control into a cruiser, and is then flown into it', async ({ gm }) => {
  const { ana, dart, ship } = await battle(gm)
  await gm.click('Lose control')
  for (let turn = 0; turn < 2; turn++) await gm.click('Next turn')
  await gm.chooses(/Dart runs on for 4 squares/, 'Anvil')
  await calls(gm, /to avoid a collision/, 14)
  await gm.rolls('Collision damage', '1 1 1 1')
  await gm.settled()
  // (4 + 16) × 2, less SR 15 and DR 10; a quarter of 20 to the pilot.
  expect([(await ship(dart)).hp, (await gm.call('characters.get', { id: ana })).hp]).toEqual([105, 55])

  await gm.click('Take in hand')
  await gm.click('Ram or collide…')
  await gm.pick('Target', 'Anvil')
  await gm.field('Squares moved').fill('17')
  await expect(gm.dialog).toContainText('damage ×2.5')
  await radio(gm, 'Kamikaze')
  await gm.click('Ram', gm.dialog)
  await calls(gm, /to ram/, 15)
  await calls(gm, /to evade/, 15)
  await gm.rolls('Collision damage', '1 1 1 1')
  await gm.chooses('Does Ana escape from Dart?', 'Spend a Force Point')
  await gm.rolls('Ana: Initiative', 15)
  await expect(order(gm).getByRole('option').first()).toContainText('Ana')
})

test('V2 a hangar bay takes two starfighters', async ({ gm }) => {
  await gm.newCampaign()
  for (const name of ['One', 'Two', 'Three']) await gm.call('ships.create', { name, ...FIGHTER })
  await gm.call('ships.create', { name: 'Ark', size: 'Corvette', hangarBays: 1 })
  await gm.go('Ships')
  await gm.main.getByText('Ark', { exact: true }).first().click()
  for (const name of ['One', 'Two']) {
    await gm.pick('Bring aboard', name, gm.main)
    await expect(gm.panel('Aboard')).toContainText(name)
  }
  await gm.pick('Bring aboard', 'Three', gm.main)
  await gm.asked(/Ark has no room for Three/)
})

test('A3 A4 A10 the planner counts the hardest region, the better aid, and the chart’s hours', async ({ gm }) => {
  await gm.newCampaign()
  const { id: systemId } = await gm.call('systems.create', { name: 'Hearth', region: 'Core Worlds' })
  await gm.call('systems.create', { name: 'Yonder', region: 'Mid Rim' })
  await gm.call('ships.create', { name: 'Dart', systemId, ...FIGHTER, astromech: true })
  await gm.go('Galaxy')
  await gm.pick('To', 'Yonder', gm.main)
  const leg = gm.main.getByRole('article', { name: 'The leg to Yonder' })
  // No data 30, the Colonies +4, the navicomputer −4; 84 hours.
  await expect(leg).toContainText('DC 30 + d12 hazard')
  await expect(leg).toContainText(/3 d.* 12 h/)
})
