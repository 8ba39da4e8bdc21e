import { expect, test } from './app'

test('an NPC made in mid-scene is mentioned in the log, and his page says who he was', async ({ gm }) => {
  await gm.openSample()
  const { page } = gm
  const { keyboard } = page
  await keyboard.press('ControlOrMeta+K')
  await keyboard.type('npc Greeb, Rodian slicer, friendly')
  await expect(gm.dialog.getByText('New NPC: Greeb').first()).toBeVisible()
  await keyboard.press('Enter')

  const log = page.getByRole('log')
  await expect(log).toContainText('The party meets Greeb.')
  await keyboard.press('ControlOrMeta+L')
  await keyboard.type('@gre')
  await expect(page.getByRole('option', { name: /Greeb/ })).toHaveAttribute('aria-selected', 'true')
  await keyboard.press('Enter')
  await expect(page.getByLabel('A note or a roll')).toHaveValue('@Greeb')
  await keyboard.type(' haggles all night.')
  await keyboard.press('Enter')
  await expect(log).toContainText('Greeb haggles all night.')

  await log.getByRole('link', { name: 'Greeb' }).last().hover()
  await expect(page.getByRole('tooltip')).toContainText(/Rodian slicer.*friendly.*Last seen/s)

  await gm.go('World')
  await gm.field('Filter People', gm.main).fill('rodian slicer')
  await expect(gm.main.getByRole('group', { name: 'People' }).getByRole('link')).toHaveCount(1)
  await gm.main.getByRole('group', { name: 'People' }).getByRole('link').click()
  await expect(gm.field('Species', gm.main)).toHaveValue('Rodian')
  await expect(gm.main.getByRole('region', { name: 'Mentioned in' })).toContainText('Greeb haggles')

  await gm.click('Add to a faction')
  await keyboard.type('tally')
  await gm.dialog.getByRole('option', { name: /Tallymen/ }).click()
  await gm.submit('Add')
  await gm.main.getByRole('link', { name: 'The Tallymen' }).first().click()
  await expect(gm.main.getByRole('group', { name: 'Members' })).toContainText('Greeb')
  await gm.click('Hostile')
  await keyboard.type('Greeb talked.')
  await gm.submit('Save')
  await expect(gm.main.getByRole('button', { name: 'Hostile', exact: true })).toHaveAttribute('aria-pressed', 'true')
})

test('a note becomes a place, and a thread that mentions it is on its page', async ({ gm }) => {
  await gm.openSample()
  const { keyboard } = gm.page
  await gm.go('Notes')
  await gm.click('New', gm.main)
  await gm.field('Title').fill('Berth Nine')
  await gm.submit('Create')
  await expect(gm.field('Title', gm.main)).toHaveValue('Berth Nine')

  await gm.go('Journal')
  await gm.main.getByRole('tab', { name: /threads/ }).click()
  await gm.field('Open a thread', gm.main).click()
  await keyboard.type('Who rents @berth')
  await gm.page.getByRole('option', { name: /Berth Nine/ }).click()
  await keyboard.press('Enter')
  await gm.main.getByRole('link', { name: 'Berth Nine' }).click()

  await gm.click('More for this note')
  await gm.page.getByRole('menuitem', { name: /Make it a person/ }).click()
  await gm.dialog.getByText('Place', { exact: true }).click()
  await gm.submit('Create')
  await expect(gm.main.getByRole('tab', { name: 'Places' })).toHaveAttribute('aria-selected', 'true')
  await expect(gm.main.getByRole('region', { name: 'Mentioned in' })).toContainText('Who rents Berth Nine')
})

test('a mention in an event’s notes opens the page of an NPC with no numbers, and the sheet of one with some', async ({
  gm,
}) => {
  await gm.newCampaign()
  const { keyboard } = gm.page
  const { id } = await gm.call('people.create', { name: 'Greeb', description: 'Rodian slicer' })
  await gm.reload()
  await gm.go('Calendar')
  await gm.main.getByRole('button', { name: /event/i }).first().click()
  await gm.field('Name').fill('Handover')
  await gm.dialog.getByLabel(/Notes/).click()
  await keyboard.type('Pay @gre')
  await gm.page.getByRole('option', { name: /Greeb/ }).click()
  await gm.submit(/Add|Save/)
  await gm.main.getByRole('link', { name: 'Greeb' }).click()
  await expect(gm.field('Species', gm.main)).toHaveValue('Rodian')
  await expect(gm.panel('Mentioned in')).toContainText('Handover')

  await gm.call('characters.edit', { id, maxHp: 12 })
  await gm.log.getByRole('link', { name: 'Greeb' }).first().click()
  await expect(gm.main.getByRole('link', { name: 'Who they are' })).toBeVisible()
})
