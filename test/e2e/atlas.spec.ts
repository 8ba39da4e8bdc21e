import { expect, test } from './app'

test('A9 the planner carries neither secrecy nor an earlier start to another ship or jump', async ({ gm }) => {
  await gm.newCampaign()
  const [{ id: systemId }] = await gm.call('systems.find', { search: 'Tatooine' })
  for (const name of ['Jackal', 'Vulture']) {
    await gm.call('ships.create', { name, systemId, party: false, hyperdrive: 1 })
  }
  await gm.reload()
  await gm.go('Galaxy')
  await gm.pick('Ship', 'Jackal', gm.main)
  await gm.main.getByText('an earlier start, secrecy').click()
  const secrecy = gm.main.getByRole('button', { name: 'Secret from the players' })
  const began = gm.field('The jump began', gm.main)
  await secrecy.click()
  await began.fill('-2h')
  await expect(secrecy).toHaveText('Public')

  await gm.pick('Ship', 'Vulture', gm.main)
  await expect(secrecy).toHaveText('Secret')
  await expect(began).toHaveValue('')

  await secrecy.click()
  await began.fill('-2h')
  await gm.pick('To', 'Ryloth', gm.main)
  await expect(gm.panel('Odds')).toContainText('Vulture rolls +0')
  await gm.call('ships.edit', {
    id: (await gm.call('actors.find', { search: 'Vulture' }))[0].id,
    skills: [{ name: 'Use Computer', printed: 60 }],
  })
  await gm.main.getByRole('button', { name: 'Jump', exact: true }).click()
  await expect(gm.main.getByTestId('trip')).toBeVisible()
  await expect(secrecy).toHaveText('Secret')
  await expect(began).toHaveValue('')
})

test('a shelved system says that it is not secret, and a deleted one comes back by undo', async ({ gm }) => {
  await gm.openSample()
  await gm.go('Galaxy')
  await gm.main.getByRole('radio', { name: 'Atlas' }).check()
  await gm.pick('Find a system', 'Ossus', gm.main)
  await gm.click('Shelve or delete Ossus')
  await gm.page.getByText('Shelve, to tidy the map').click()
  await expect(gm.panel('System')).toContainText('The players still read of it.')

  await gm.click('Shelve or delete Ossus')
  await gm.page.getByText('Delete', { exact: true }).click()
  await expect(gm.dialog).toContainText('past trips, kept')
  await gm.chooses('Delete Ossus?', 'Delete it')
  await expect(gm.panel('System')).toBeHidden()
  await gm.page.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect(gm.panel('System')).toBeVisible()
})
