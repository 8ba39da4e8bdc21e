import { SOLDIER } from '../support/soldier'
import { expect, test } from './app'
import { countInputs } from './counting'

const FOES = ['Rook', 'Sable', 'Tarn', 'Vex']

async function skirmish(gm) {
  await gm.newCampaign()
  const make = async (name, more) => (await gm.call('characters.create', { ...SOLDIER, name, ...more })).id
  const actorIds = [await make('Kira', { party: true, feats: ['Point Blank Shot', 'Rapid Shot'] })]
  for (const name of FOES) actorIds.push(await make(name))
  const { id } = await gm.call('encounters.create', { name: 'Patrol' })
  await gm.call('encounters.add', { id, actorIds })
  for (const row of (await gm.call('encounters.get', { id })).order)
    await gm.call('combatants.edit', { id: row.id, initiative: 30 - actorIds.indexOf(row.actor.id) })
  await gm.call('encounters.start', { id })
  await gm.reload()
  await gm.go('Encounter')
  const hitPoints = async () => (await gm.call('encounters.get', { id })).order.slice(1).map(({ actor }) => actor.hp)
  return { hitPoints, hands: await countInputs(gm.page) }
}

const opponent = (gm, name) => gm.dialog.getByRole('group', { name: 'Opponents' }).getByRole('button', { name })

test('a PC’s attack with the player’s own dice is 4 inputs, in one dialog', async ({ gm }) => {
  const { hands, hitPoints } = await skirmish(gm)
  const inputs = await hands.during(async () => {
    await gm.click(/^Blaster rifle/, gm.main)
    await opponent(gm, 'Vex').click()
    await expect(gm.dialog).toContainText('60%')
    await gm.page.keyboard.type('9 13')
    await expect(gm.dialog).toContainText('Hits')
    await gm.page.keyboard.press('Enter')
    await expect.poll(hitPoints).toEqual([100, 100, 100, 87])
  })
  expect(inputs).toBe(4)
})

test('O8 a grenade on four targets is 7 inputs', async ({ gm }) => {
  const { hands, hitPoints } = await skirmish(gm)
  const inputs = await hands.during(async () => {
    await gm.click(/^Frag grenade/, gm.main)
    for (const name of FOES) await opponent(gm, name).click()
    await gm.page.keyboard.type('=12 21')
    await gm.page.keyboard.press('Enter')
    await expect.poll(hitPoints).toEqual([90, 90, 90, 90])
  })
  expect(inputs).toBe(7)
})

test('N1 marking someone prone is 2 inputs, and shows in the turn order', async ({ gm }) => {
  const { hands } = await skirmish(gm)
  const inputs = await hands.during(async () => {
    await gm.click('Condition…', gm.main)
    await gm.click('Prone', gm.main)
  })
  expect(inputs).toBe(2)
  const named = gm.main.getByRole('option', { name: 'Kira' }).getByText('Prone')
  await expect(named).toHaveAttribute('title', /−5 to attack rolls in melee/)
})

test('the GM makes a condition from a modifier', async ({ gm }) => {
  await gm.newCampaign()
  await gm.go('Rules')
  await gm.main.getByText('Conditions and feats').click()
  await gm.click('New', gm.main)
  await gm.field('Name').fill('Dazed')
  await gm.submit('Create')
  await gm.click('Add a modifier')
  await gm.field('Adds').fill('-2')
  await gm.field('Only').selectOption({ label: 'at range' })
  await gm.submit('Add')
  await expect(gm.panel('What it does')).toContainText('−2 to attack rolls at range')
})
