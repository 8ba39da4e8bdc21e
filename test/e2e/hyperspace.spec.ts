import { expect, test } from './app'

async function playersSee(gm) {
  const table = await gm.call('players.table')
  const log = await gm.call('players.log', { limit: 6 })
  return JSON.stringify([table, log])
}

test('A8 A9 a two-leg trip has an accident, and players see nothing of it before its moment', async ({ gm }) => {
  await gm.openSample()
  await gm.go('Galaxy')
  await gm.pick('To', 'Naboo', gm.main)
  await gm.click('Waypoint')
  await gm.pick('Stop 1', 'Kashyyyk', gm.main)
  await expect(gm.panel('Odds')).toContainText('All 2 legs')
  await expect(gm.page.getByRole('button', { name: 'Nothing to undo' })).toBeVisible()

  await gm.field('Type in every roll', gm.main).check()
  await gm.click('Jump the first leg')
  await gm.rolls('Hazard die', 1)
  await gm.rolls(/Tessik Oru: Astrogation/, 5)
  await gm.settled()
  await gm.page.getByTestId('clock').click()
  await gm.field('Advance by').fill('3d')
  await gm.click('Advance', gm.dialog)
  await gm.chooses(/Did the party rest/, 'No rest')
  await expect(gm.main.getByRole('status').last()).toContainText('Ember Lantern arrives at Kashyyyk')

  // The planner has picked the course up at the waypoint.
  await expect(gm.field('From', gm.main)).toHaveValue('Kashyyyk')
  await expect(gm.field('To', gm.main)).toHaveValue('Naboo')
  await gm.click('Jump', gm.main)
  await gm.rolls('Hazard die', 8)
  await gm.rolls(/Tessik Oru: Astrogation/, 1)
  await gm.rolls('Hyperspace accident', 93)
  await gm.rolls('How far along', 50)
  await gm.rolls('Hull damage', '7 3')
  await gm.settled()
  await expect(gm.main.getByTestId('trip')).toContainText('Collision, 50% of the way, 21 hull damage')

  await gm.click('+1h')
  await expect(gm.log).toContainText(/1 h later[^]{0,60}$/)
  expect(await playersSee(gm)).not.toMatch(/collision|gravity|deep space|hull/i)

  await gm.click('This trip')
  await gm.click('Advance the clock to its end')
  await gm.chooses(/Did the party rest/, 'No rest')
  await gm.go('Table')
  await expect(gm.main.getByRole('article', { name: 'Ember Lantern' })).toContainText(/109\/130 HP.*At Deep space/)
  expect(await playersSee(gm)).toContain('strikes a gravity well')
})

test('the map plots by two clicks, and from the keyboard', async ({ gm }) => {
  await gm.openSample()
  await gm.go('Galaxy')
  const map = gm.page.getByRole('application')
  // A search centres its system, which is where a click on the map lands.
  for (const name of ['Onderon', 'Tatooine']) {
    await gm.pick('Find a system', name, gm.main)
    await expect(gm.main.locator('.chosen')).toContainText(name)
    await map.click()
  }
  await expect(gm.main.getByRole('article', { name: 'The leg to Tatooine' })).toContainText('Onderon → Tatooine')

  await map.press('ArrowDown')
  await expect(gm.main.locator('.chosen')).not.toContainText('Tatooine')
  await map.press('Shift+Enter')
  await expect(gm.panel('Odds')).toContainText('All 2 legs')
})
