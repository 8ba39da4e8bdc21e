import { expect, test } from './app'

test('C1 C2 C5 C11 C13 C14 C15 a Chain’s whole life, from Bond to retraining', async ({ gm }) => {
  await gm.newCampaign()
  const jedi = { level: 6, maxHp: 50, threshold: 15, skills: [{ name: 'Use the Force', printed: 10 }] }
  for (const [name, power] of [
    ['Asha', 'Force Slam'],
    ['Bren', 'Move Object'],
  ]) {
    const { id } = await gm.call('characters.create', { name, ...jedi })
    await gm.call('powers.setCopies', { actorId: id, kind: 'power', name: power, copies: 1 })
  }
  await gm.call('characters.create', { name: 'Corvax', party: false, secret: false })
  await gm.click('Start session 1')
  await gm.go('Bonds')
  const side = (name) => gm.main.getByRole('article', { name })

  await gm.click('New Bond')
  await gm.pick('Between', 'Asha')
  await gm.pick('And', 'Bren')
  await gm.submit('Create the Bond')
  await expect(side('Asha')).toContainText('That needs a Chain.')

  await gm.click('Deepen into a Chain…')
  await gm.click('Bren', gm.dialog)
  await gm.submit('Forge the Chain')
  await expect(side('Bren')).toContainText('Owes their next feat.')

  await gm.click('Borrow a power', side('Asha'))
  await expect(gm.field('The partner’s power')).toContainText('Move Object')
  await gm.click('Roll', gm.dialog)
  await gm.rolls(/Use the Force for Move Object/, 11)
  await expect(gm.log).toContainText('Asha uses Move Object. It reaches DC 20: Large.')

  await gm.click('Hit Bren')
  await gm.field('Damage').fill('16')
  await gm.click('Apply')
  await gm.chooses('Asha feels Bren’s pain', 'Take 1 step')
  await expect(gm.main.getByRole('link', { name: 'Chain: Asha and Bren, perceiving' })).toBeVisible()

  await gm.click('Hit Bren')
  await gm.field('Damage').fill('60')
  await gm.pick('Attacker, if any', 'Corvax')
  await gm.click('Apply')
  await gm.chooses(/leaves Bren dead/, 'Let it stand')
  await gm.chooses(/linger as a spirit/, 'The spirit lingers')
  await expect(gm.main.getByRole('link', { name: 'Spirit: Asha and Bren' })).toBeVisible()
  await expect(side('Asha').getByRole('group', { name: /step 0/ })).toBeVisible()

  await gm.click('Let the spirit go')
  await gm.go('Table')
  await expect(gm.panel('Owed')).toContainText('Asha holds a Destiny Point for vengeance on Corvax')
  await gm.click('Spend (+1 Dark Side)')
  await gm.click('Retrain')
  await gm.field('The new feat').fill('Toughness')
  await gm.submit('Spend a Force Point')
  await gm.page.getByTestId('clock').click()
  await gm.field('Advance by').fill('1 month')
  await gm.submit('Advance')
  await expect(gm.log).toContainText('Asha has filled the hollow feat with Toughness.')
  await expect(gm.panel('Owed')).toHaveCount(0)
  await expect(side('Asha').getByTitle('Dark Side Score')).toHaveText('2')
})
