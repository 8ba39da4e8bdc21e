import { DUELIST } from '../support/fightCast'
import { expect, test } from './app'

const HEROES = ['Ana', 'Ben', 'Cyd', 'Dov', 'Eli']

async function partyOfSix(gm) {
  await gm.newCampaign()
  const sheet = { ...DUELIST, speed: 6, abilities: { str: 14, dex: 14, wis: 10 }, languages: ['Basic'] }
  for (const name of [...HEROES, 'Fay']) await gm.call('characters.create', { name, ...sheet })
  await gm.call('campaign.configure', { askRolls: 'players' })
  await gm.reload()
}

test('O3 O18 X1 X2 five heroes meet a squad: one form of initiative, one turn for the squad, and XP', async ({
  gm,
}) => {
  await partyOfSix(gm)
  await gm.go('Encounter')
  await gm.click('New encounter')
  await gm.field('Fay').uncheck()
  await gm.submit('Prepare')
  await gm.click('Ready-made')
  await gm.dialog.getByRole('radio', { name: /Garrison trooper/ }).check()
  await gm.field('How many').fill('3')
  await gm.submit('Add')
  await expect(gm.main).toContainText('CL 2 for 5 heroes of level 6; 12 XP each.')
  await gm.field('Distance between the sides, in squares', gm.main).fill('20')
  await gm.page.keyboard.press('Enter')

  await gm.click('Roll initiative and start')
  const form = await gm.asked('Initiative')
  await gm.field('Ana: Initiative, the d20').fill('21')
  for (const [index, name] of HEROES.slice(1).entries())
    await gm.field(`${name}: Initiative, the total`).fill(String(index - 9))
  await gm.page.keyboard.press('Enter')
  await expect(form.getByRole('alert')).toContainText('Ana: Initiative.')
  await gm.field('Ana: Initiative, the d20').fill('20')
  await gm.page.keyboard.press('Enter')

  const acting = gm.main.getByRole('option', { name: /^Their turn/ })
  await expect(acting).toContainText(['Ana'])
  await gm.click('Closer')
  await expect(gm.field('Distance between the sides, in squares', gm.main)).toHaveValue('14')
  await gm.click('Next turn')
  await expect(acting).toHaveCount(3)
  await expect(gm.panel('Stat block')).toContainText('helmet comlink')
  await gm.click('Next turn')
  await expect(acting).toContainText(['Eli'])

  await gm.main.getByRole('button', { name: 'End', exact: true }).click()
  await gm.field('A complication made it harder: +1 CL each').check()
  await gm.submit('End, and give XP')
  await expect(gm.log).toContainText('each gain 240 XP for the fight.')
})

test('B6 everyone rolls a skill from the grid, in one form', async ({ gm }) => {
  await partyOfSix(gm)
  await gm.click('The party at a glance')
  await expect(gm.dialog).toContainText('Speaks Basic')
  await gm.click('Perception', gm.dialog)
  await gm.field('DC').fill('15')
  await gm.page.keyboard.press('Enter')
  await gm.asked('Perception')
  await gm.page.keyboard.type('17')
  await gm.page.keyboard.press('Tab')
  await gm.page.keyboard.type('4')
  await gm.page.keyboard.press('Enter')
  await expect(gm.log).toContainText('Ana rolls Perception: 17.')
  await expect(gm.log).toContainText('Ben rolls Perception: 4.')
  await expect(gm.log).toContainText('Fay rolls Perception')
})
