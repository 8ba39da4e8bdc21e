import { CRUISER, DUELIST, FIGHTER } from '../support/fightCast'
import { expect, test } from './app'

const order = (gm) => gm.main.getByRole('listbox', { name: 'Order of initiative' })
const turnOf = (gm, name) => expect(order(gm).locator('[aria-current]')).toContainText(name)

/** Prepares an encounter in the window, with initiative typed in the order given, and starts it. */
async function startFight(gm, ...names) {
  await gm.click('Start session 1')
  await gm.go('Encounter')
  await gm.click('New encounter')
  await gm.field('Not in it').check()
  await gm.submit('Prepare')
  await gm.click('Add', gm.main)
  for (const name of names) await gm.pick('Who', name)
  await gm.submit('Add')
  for (const [index, name] of names.entries()) {
    await order(gm).getByRole('option', { name }).click()
    await gm.field('Initiative', gm.panel(name)).fill(String(30 - index))
    await gm.page.keyboard.press('Enter')
  }
  await gm.click('Roll initiative and start')
  await turnOf(gm, names[0])
}

async function spaceBattle(gm, fighter = {}) {
  await gm.newCampaign()
  const [{ id: systemId }] = await gm.call('systems.find', { search: 'Yavin' })
  const { id: actorId } = await gm.call('characters.create', { name: 'Ana', ...DUELIST, threshold: 15 })
  const { id: shipId } = await gm.call('ships.create', { name: 'Dart', systemId, ...FIGHTER, ...fighter })
  await gm.call('ships.create', { name: 'Anvil', ...CRUISER })
  for (const station of ['pilot', 'engineer']) await gm.call('crew.post', { shipId, station, actorId })
  return shipId
}

test('F5 C9 a duel from the keyboard: a saber lock, sympathy, and a fight that survives a restart', async ({ gm }) => {
  await gm.newCampaign()
  const ids = []
  for (const name of ['Ana', 'Ben'])
    ids.push((await gm.call('characters.create', { name, ...DUELIST, threshold: 8 })).id)
  await gm.call('bonds.create', { firstId: ids[0], secondId: ids[1], chain: true })
  await gm.call('characters.create', { name: 'Vex', party: false, secret: false, ...DUELIST, threshold: 20 })
  await gm.call('campaign.configure', { askRolls: 'everyone' })
  await startFight(gm, 'Vex', 'Ana')

  await gm.page.keyboard.press('ArrowDown')
  await gm.page.keyboard.press('a')
  await expect(gm.dialog).toContainText('Against Ana')
  await gm.page.keyboard.press('Enter')
  await gm.rolls('Vex: Saber', 15)
  await gm.asked('25 would hit Ana')
  await gm.page.keyboard.press('1')
  await gm.rolls(/Ana: Use the Force for Block/, 15)
  await gm.rolls(/Ana: Initiative/, 2)
  await gm.rolls(/Vex: Initiative/, 18)
  await gm.rolls('Vex: unarmed damage', 4)
  await gm.asked('Ben feels Ana’s pain')
  await gm.page.keyboard.press('1')
  await gm.settled()
  await expect(gm.log).toContainText('Vex wins the lock, and strikes Ana.')
  await expect(gm.log).toContainText('Ben feels Ana’s pain and drops to step 1')

  await gm.page.keyboard.press('n')
  await turnOf(gm, 'Ana')
  await gm.page.keyboard.press('ArrowUp')
  await expect(gm.panel('Vex')).toBeVisible()
  await gm.page.keyboard.type('12')
  await gm.page.keyboard.press('Enter')
  await expect(order(gm).getByRole('option', { name: 'Vex' })).toContainText('48/60')

  await gm.restart()
  await turnOf(gm, 'Ana')
  await gm.page.keyboard.press('n')
  await expect(gm.main).toContainText('Round 2')
  await expect(gm.page.getByTestId('clock')).toContainText('12:00:06')
})

test('U1 U3 U9 a fighter gets under a cruiser’s shields, runs the trench and destroys the generators', async ({
  gm,
}) => {
  await spaceBattle(gm, { attacks: [{ name: 'Torpedoes', damage: '9d10x10' }] })
  await startFight(gm, 'Dart', 'Anvil')

  await gm.click('Get under shields')
  await gm.pick('It ends its move in the square of', 'Anvil')
  await gm.field('Take 10').check()
  await gm.submit('Fly it')
  await gm.click('Trench run')
  await gm.click('Fly it')
  await gm.rolls(/Pilot in the trench/, 12)
  await gm.settled()
  for (let turn = 0; turn < 2; turn++) await gm.click('Next turn')
  await gm.rolls(/Pilot in the trench/, 5)
  await expect(gm.log).toContainText('Dart holds its line in the trench of Anvil.')

  await gm.click('Fire')
  await gm.click(/^Shields 840/, gm.dialog)
  await gm.click('Attack', gm.dialog)
  await gm.rolls('Ana: Torpedoes', 18)
  await gm.rolls('Torpedoes: damage', '10 10 10 10 10 10 10 10 10')
  await expect(gm.log).toContainText('Anvil loses its shield generators')
  await order(gm).getByRole('option', { name: 'Anvil' }).click()
  await gm.tab('Systems')
  await expect(gm.panel('Systems')).toContainText(/SR 0.*Shields0destroyed/)
})

test('A6 S5 an escape by a rushed jump on a jury-rigged drive', async ({ gm }) => {
  await gm.call('ships.setDrive', { id: await spaceBattle(gm), drive: 'damaged' })
  await startFight(gm, 'Dart', 'Anvil')

  await gm.click('Jury-rig')
  await gm.click('Roll Mechanics')
  await gm.rolls(/Ana: Mechanics/, 10)
  await gm.click('Plot a jump…')
  await gm.pick('To', 'Dantooine')
  await gm.dialog.getByRole('slider').fill('2')
  await expect(gm.dialog).toContainText(/Jury-rigged hyperdrive.*Rushed by 8 rounds/)
  await gm.click('Jump', gm.dialog)
  await (await gm.asked(/Ana: Use Computer/)).getByLabel('Or the total called out').fill('85')
  await gm.page.keyboard.press('Enter')
  await expect(order(gm)).toContainText('Jumps in 2 rounds')

  for (const name of ['Anvil', 'Dart', 'Anvil']) {
    await gm.click('Next turn')
    await turnOf(gm, name)
  }
  await expect(order(gm)).toContainText('Jumps in 1 round')
  await gm.click('Next turn')
  await expect(order(gm)).not.toContainText('Dart')
  await expect(gm.log).toContainText('Dart jumps to hyperspace, bound for Dantooine.')
})

test('B6 N3 after a readied “Act now”, A attacks with whoever readied, and cards show live numbers', async ({ gm }) => {
  await gm.newCampaign()
  await gm.call('characters.create', { name: 'Ana', ...DUELIST, threshold: 15 })
  const { id } = await gm.call('characters.create', { name: 'Vex', party: false, secret: false, ...DUELIST })
  await startFight(gm, 'Ana', 'Vex')
  const [fight] = await gm.call('encounters.list')
  await gm.call('encounters.wait', { id: fight.id, how: 'ready' })
  await gm.call('harm.debilitate', { targetIds: [id], steps: 2 })
  await gm.reload()
  await turnOf(gm, 'Vex')
  await expect(gm.panel('Vex')).toContainText(/Saber\s*\+8/)
  await order(gm).getByRole('option', { name: 'Ana' }).click()
  await gm.click('Act now')
  await expect(gm.main).toContainText('Ana is taking a readied action.')
  await gm.page.keyboard.press('a')
  await expect(gm.dialog).toContainText('Ana attacks')
  await gm.page.keyboard.press('Escape')
  await gm.click('Done')
  await gm.page.keyboard.press('a')
  await expect(gm.dialog).toContainText('Vex attacks')
})

test('U4 O16 an aim goes with its target, and a pilot who is shot down fights on', async ({ gm }) => {
  const dart = await spaceBattle(gm)
  await gm.call('ships.create', { name: 'Hulk', ...CRUISER })
  await startFight(gm, 'Dart', 'Anvil')
  await gm.click('Fire')
  await gm.click(/^Shields 840/, gm.dialog)
  await expect(gm.field('Spare the hull')).toBeVisible()
  await gm.click(/Anvil/, gm.dialog)
  await gm.pick('Targets', 'Hulk')
  await expect(gm.dialog).toContainText('Against Hulk')
  await expect(gm.field('Spare the hull')).toBeHidden()
  await gm.page.keyboard.press('Escape')
  await expect(gm.dialog).toBeHidden()

  await gm.call('harm.hit', { targetIds: [dart], amount: 25 + 100 })
  await gm.page.keyboard.type('80')
  await gm.page.keyboard.press('Enter')
  await gm.asked('Dart is destroyed. What becomes of Ana?')
  await gm.page.keyboard.press('1')
  await gm.rolls(/Ana: Initiative/, 5)
  await expect(order(gm).getByRole('option', { name: 'Ana' })).toContainText('53/60')
})
