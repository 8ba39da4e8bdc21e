import { expect, test } from './app'

async function smallParty(gm) {
  await gm.newCampaign()
  const sheet = { level: 3, maxHp: 40, threshold: 15, skills: [{ name: 'Initiative', printed: 5 }] }
  const { id } = await gm.call('characters.create', {
    name: 'Ana',
    description: 'Human Scout 3',
    baseAttack: 2,
    ...sheet,
  })
  await gm.call('campaign.configure', { askRolls: 'nobody' })
  return id
}

async function enter(field, text) {
  await field.fill(text)
  await field.press('Enter')
}

async function order(gm, text, label) {
  await gm.page.keyboard.press('Control+k')
  await gm.page.keyboard.insertText(text)
  await gm.dialog.getByRole('option', { name: label }).click()
  await gm.settled()
}

test('a session is prepped and run from the Table, and six months later a loan is read off the lender’s page', async ({
  gm,
}) => {
  await smallParty(gm)
  await gm.call('people.create', { name: 'Neebo', description: 'Rodian fence', secret: false })
  await gm.call('notes.create', { title: 'The contract', kind: 'handout', body: 'Sign here.' })
  await gm.reload()

  await test.step('prep', async () => {
    await gm.go('Journal')
    await gm.click('Plan', gm.main)
    const scene = (title) => gm.panel('Scenes').getByRole('listitem', { name: title })
    await enter(gm.field('Add a scene', gm.main), 'The pawnshop')
    await gm.click('Edit Scene text', scene('The pawnshop'))
    await scene('The pawnshop').getByRole('textbox', { name: 'Scene text' }).fill('He hums as he counts.')
    await gm.click('Done', scene('The pawnshop'))
    await gm.pick('Add a person, faction or place', 'Neebo', scene('The pawnshop'))
    await gm.pick('Add a note to show', 'The contract', scene('The pawnshop'))
    await enter(gm.field('Open a thread', gm.main), 'Who sent the thugs?')
    await enter(gm.field('Add a scene', gm.main), 'The getaway')
    await expect(scene('The getaway')).toBeVisible()
    await enter(gm.field('Add a scene', gm.main), 'The alley')
    await gm.click('More for The alley')
    await gm.click('Move up')
    await enter(gm.field('Credits as loot', scene('The alley')), '300')
    await enter(gm.field('Add a piece of gear', scene('The alley')), '2 Medpac')
    await gm.click('Build one', scene('The alley'))
    await expect(gm.main.getByText('Ana').first()).toBeVisible()
  })

  await test.step('play', async () => {
    await gm.click('Start session 1')
    await gm.go('Table')
    const sheet = gm.panel('Scenes of session 1')
    await expect(sheet).toContainText('He hums as he counts.')
    await expect(sheet.getByRole('link', { name: 'Neebo' })).toBeVisible()
    await expect(gm.field('Thread', gm.panel('Open threads'))).toHaveValue('Who sent the thugs?')
    await gm.click('Show The contract', sheet)
    await expect(gm.main).toContainText('Showing The contract')
    await gm.field('Played: The pawnshop', sheet).check()
    await gm.click('Start The alley', sheet)
    await expect(gm.main).toContainText('Round 1')
    await gm.call('encounters.end', { id: (await gm.call('encounters.list'))[0].id })
    await gm.go('Table')
    await gm.click('Hand out 300 credits and 2 × Medpac', sheet)
    await expect(gm.log).toContainText(/The party takes 2.*Medpac as loot/)
    await gm.field('Played: The alley', sheet).check()
  })

  await test.step('borrow', async () => {
    await gm.go('Holdings')
    await gm.tab('Debts')
    await gm.click('New debt')
    await gm.pick('Creditor', 'Neebo')
    await gm.field('Credits').fill('5000')
    await gm.field('Interest, % a month').fill('5')
    await gm.dialog.getByLabel(/It is a loan/).check()
    await gm.submit('Record')
    expect((await gm.call('purses.list'))[0].balance).toBe(5300)
  })

  await test.step('six months later', async () => {
    await gm.page.getByTestId('clock').click()
    await gm.field('Advance by').fill('6 months')
    await gm.submit('Advance')
    await gm.go('Table')
    const sheet = gm.panel('Scenes of session 1')
    await gm.click('The pawnshop', sheet)
    await sheet.getByRole('link', { name: 'Neebo' }).click()
    await expect(gm.panel('Debts')).toContainText('The party owes Neebo 6,500 credits')
  })

  await test.step('what was not reached carries over', async () => {
    await gm.click('End the session')
    await gm.go('Journal')
    await gm.click('Plan', gm.main)
    await expect(gm.panel('Scenes').getByRole('listitem')).toHaveText([/The getaway.*from session 1/s])
  })
})

test('X3 X5 “xp 3000” flags a level, and the checklist saves what it says', async ({ gm }) => {
  const id = await smallParty(gm)
  await gm.reload()
  await order(gm, 'xp 3000', /Give each PC 3,000 XP/)
  await gm.click('Level 4 is due')
  await expect(gm.dialog.getByRole('region', { name: 'What will be saved' })).toContainText(/Base attack\s*\+2 →\s*\+3/)
  await gm.field('Hit points gained').fill('6')
  await gm.field('A bonus feat of the class').fill('Dodge')
  await gm.submit('Level up')
  await expect(gm.main.getByRole('button', { name: /is due/ })).toBeHidden()
  expect(await gm.call('characters.get', { id })).toMatchObject({
    description: 'Human Scout 4',
    maxHp: 46,
    feats: ['Dodge'],
  })
})

test('T7 T8 a plan slips, and one of its steps interrupts the downtime', async ({ gm }) => {
  await smallParty(gm)
  await gm.call('events.create', { name: 'Marrow lands', date: '+1h' })
  await gm.reload()
  await gm.go('Calendar')
  await gm.click('Add what follows Marrow lands')
  await gm.field('Name').fill('The port is sealed')
  await gm.field('How long after').fill('30d')
  await gm.submit('Add')
  await gm.click('Marrow lands', gm.main.getByRole('list', { name: 'The whole plan' }))
  await gm.click('Delay Marrow lands')
  await gm.field('By').fill('2d')
  await gm.submit('Delay')
  await expect(gm.log).toContainText('Marrow lands is delayed by 2 d, with 1 event after it.')

  await gm.go('Table')
  await gm.click('Downtime')
  await gm.field('How long').fill('3w')
  await gm.field('Does').fill('works the docks')
  await gm.field('Earns').fill('900')
  await gm.field('Trains').selectOption({ label: 'A skill' })
  await gm.field('Which skill').fill('Pilot')
  await gm.submit('Take the time off')
  await gm.click(/^Go on/)
  await expect(gm.log).toContainText('Ana is now trained in Pilot.')
  expect((await gm.call('purses.list'))[0].balance).toBe(900)
})

test('prep stands on a Table that has no party yet', async ({ gm }) => {
  await gm.newCampaign()
  await gm.go('Journal')
  await gm.click('Plan', gm.main)
  await enter(gm.field('Add a scene', gm.main), 'The pawnshop')
  await gm.go('Table')
  await expect(gm.main.getByRole('listitem', { name: 'The pawnshop' })).toBeVisible()
  await expect(gm.main.getByRole('button', { name: 'Add a character' })).toBeVisible()
})
