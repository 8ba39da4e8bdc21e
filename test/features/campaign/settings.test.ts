import { expect, test } from 'vitest'
import { newCampaign } from '../../support/campaign'

test('every value that a setting offers is accepted, kept and undone', () => {
  const { play } = newCampaign()
  const listed = (name) => play('settings.list', {}).find((setting) => setting.name === name)
  const settings = play('settings.list', {})
  expect(settings.map(({ name }) => name)).toEqual(Object.keys(play('campaign.get', {}).settings))
  for (const { name, choices, value: before, default: usual } of settings) {
    const offered = choices?.map(({ value }) => value) ?? [true, false]
    expect(offered, name).toContain(usual)
    for (const value of offered.filter((each) => each !== before)) {
      play('campaign.configure', { [name]: value })
      expect(listed(name).value, name).toBe(value)
      expect(play('campaign.get', {}).settings[name], name).toBe(value)
      play('history.undo', {})
      expect(listed(name).value, name).toBe(before)
    }
  }
})

test.each([
  ['askRolls', 'droids'],
  ['chains', 'yes'],
  ['refillHour', 24],
  ['refillHour', 1.5],
])('%s cannot be %s', (name, value) => {
  expect(newCampaign().send('campaign.configure', { [name]: value })).toMatchObject({ status: 'refused', field: name })
})

test('changing one setting leaves the others as they were', () => {
  const { play } = newCampaign()
  play('campaign.configure', { chains: false })
  const { settings } = play('campaign.get', {})
  play('campaign.configure', { refillHour: 6 })
  expect(play('campaign.get', {}).settings).toEqual({ ...settings, refillHour: 6 })
})
