import { expect, test } from './app'

async function chainedPair(gm, date?) {
  await gm.newCampaign('Test', date)
  const jedi = { level: 6, maxHp: 60, threshold: 15, abilities: { con: 12, wis: 14 } }
  const { id: ana } = await gm.call('characters.create', { name: 'Ana', ...jedi })
  const { id: ben } = await gm.call('characters.create', { name: 'Ben', ...jedi, feats: ['Dodge'] })
  await gm.call('bonds.create', { firstId: ana, secondId: ben, chain: true })
  await gm.call('sessions.start')
  return { ana, ben }
}

async function advance(gm, by) {
  await gm.page.getByTestId('clock').click()
  await gm.field('Advance by').fill(by)
  await gm.click('Advance', gm.dialog)
}

test('B5 T4 a night that passes in two advances offers rest', async ({ gm }) => {
  const { ana } = await chainedPair(gm, '1 Selona 2 ABY 22:00')
  await gm.call('harm.hit', { targetIds: [ana], amount: 10 })
  await gm.call('clock.advance', { by: '2h' })
  await gm.reload()
  await advance(gm, '8h')
  await gm.chooses(/1 night went by/, 'They rested')
  await expect(gm.log).toContainText('Ana rests, regains 6 hit points.')
})

test('C1 C7 C15 a lesson is cancelled, and an ended link is formed again', async ({ gm }) => {
  await chainedPair(gm)
  await gm.reload()
  await gm.go('Bonds')
  await gm.click('Learn', gm.main.getByRole('article', { name: 'Ana' }))
  await gm.dialog.getByText('Dodge').click()
  await gm.click('Spend a Destiny Point', gm.dialog)
  await gm.chooses(/prerequisites of Dodge/, 'Yes')
  await gm.click('Cancel lesson')
  await expect(gm.log).toContainText('Ana stops learning Dodge, and has the Destiny Point back.')

  await gm.click('More for this link')
  await gm.page.getByText('They let the link go').click()
  await gm.click('Form it again…')
  await gm.field('It is a Force Chain too').check()
  await gm.submit('Create the Chain')
  await expect(gm.log).toContainText('Ana’s hollow feat holds a Chain again.')
})

test('B7 C13 vengeance is on the card and the sheet, and the GM rules on the fall that it brings', async ({ gm }) => {
  const { ana, ben } = await chainedPair(gm)
  await gm.call('points.adjust', { id: ana, pool: 'darkSide', by: 12 })
  const { id: killerId } = await gm.call('characters.create', { name: 'Maul', party: false })
  await gm.call('harm.slay', { id: ben, killerId }, { answers: { 'C14:linger:1': 'yes' } })
  await gm.reload()
  await expect(gm.main.getByRole('article', { name: 'Ana' }).getByLabel('Vengeance points')).toBeVisible()
  await gm.go('Characters')
  await gm.main.getByText('Ana', { exact: true }).first().click()
  await gm.click('Take vengeance')
  await gm.chooses(/has reached their Wisdom/, 'They stay a PC')
  await expect(gm.main).toContainText('It can rise no further.')
})
