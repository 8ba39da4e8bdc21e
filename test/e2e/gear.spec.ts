import { expect, test } from './app'

test('E8 gear is added, taken in hand, given to a ship and sold', async ({ gm }) => {
  await gm.newCampaign()
  const kira = await gm.call('characters.create', { name: 'Kira', party: true })
  await gm.call('ships.create', { name: 'Kite', party: true })
  await gm.reload()
  await gm.go('Holdings')
  await gm.tab('Gear')
  await expect(gm.main).toContainText('No gear is counted')
  await gm.click('Add gear')
  await gm.field('Item').fill('Vibroblade')
  await gm.field('How many').fill('3')
  await gm.field('List price, each').fill('250')
  await gm.field('Damage').fill('2d6')
  await gm.pick('Who has it', 'Kira')
  await gm.submit('Add')

  async function choose(keeper, choice) {
    await gm.click('Give, sell or edit Vibroblade', gm.panel(keeper))
    await gm.page.getByRole('menuitem', { name: choice }).click()
  }
  await choose('Kira', 'Take in hand')
  await expect(gm.panel('Kira')).toContainText('In hand')
  expect((await gm.call('characters.get', kira)).attacks).toMatchObject([{ name: 'Vibroblade', damage: '2d6' }])

  await choose('Kira', 'Give…')
  await gm.pick('To', 'Kite')
  await gm.field('How many').fill('2')
  await gm.submit('Give')
  await choose('Kite', 'Sell…')
  await gm.submit('Sell')
  await expect(gm.log).toContainText('Kite sells 2 × Vibroblade for 250 credits.')
})

test('E17 the loot of the fallen is shared out in the dialog that ends the fight', async ({ gm }) => {
  await gm.newCampaign()
  const skills = [{ name: 'Initiative', printed: 2 }]
  const kira = await gm.call('characters.create', { name: 'Kira', party: true, skills })
  const possessions = '3 medpacs, 40 credits'
  const thug = await gm.call('characters.create', { name: 'Thug', party: false, secret: false, skills, possessions })
  const { id } = await gm.call('encounters.create', { name: 'Alley', actorIds: [kira.id, thug.id] })
  await gm.call('encounters.start', { id })
  await gm.call('harm.slay', thug)
  await gm.reload()
  await gm.go('Encounter')
  await gm.click(/^End/, gm.main)
  await gm.field('Who takes Medpac').selectOption({ label: 'Kira' })
  await gm.field('How many of Medpac').fill('2')
  await gm.click('The party takes the rest')
  await gm.submit('End, and give XP')
  await expect(gm.log).toContainText('Kira takes 2 × Medpac as loot.')
  await expect(gm.log).toContainText('The party takes Medpac as loot.')
  await expect(gm.log).toContainText('The party receives 40 credits')
})
