import { expect, test } from './app'

test('a GM schedules an event, runs past it, and changes the calendar', async ({ gm }) => {
  await gm.newCampaign()
  await gm.go('Calendar')
  await gm.main.getByTitle('Selona 3, 2 ABY', { exact: true }).click()
  await gm.page.keyboard.press('ArrowRight')
  await expect(gm.main.getByTitle('Selona 4, 2 ABY', { exact: true })).toBeFocused()
  await gm.click('Add an event')
  await gm.field('Name').fill('Patrol')
  await gm.dialog.getByRole('radio', { name: 'Daily' }).check()
  await gm.submit('Add')
  await gm.main.getByTitle('Selona 20, 2 ABY', { exact: true }).click()
  await gm.click('Advance to this day')
  await expect(gm.log).toContainText('Patrol came round 17 times')

  await gm.click('Edit the calendar')
  await gm.click('GrS', gm.dialog)
  await gm.submit('Save')
  await expect(gm.page.getByTestId('clock')).toContainText('37:3:20')
})
