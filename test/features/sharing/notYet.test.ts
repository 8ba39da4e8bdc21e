import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { valueOf } from '../../../src/main/core/reply'
import { newParty, scratchFolder } from '../../support/campaign'
import { newSplit } from '../../support/split'

async function playersVault(campaign) {
  const { path } = valueOf(await campaign.call('export.save', { format: 'obsidian', path: scratchFolder() }))
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(join(path, name), 'utf8'))
    .join('\n')
}

test('T5: the players’ vault has no standing, tie or gear from beyond the group in play', async () => {
  const { campaign, play, ana, ben, ashore, aboard } = newSplit()
  const guild = `faction:${play('factions.create', { name: 'Guild', secret: false }).id}`
  const member = (id, role) =>
    play('ties.create', { kind: 'member', owner: guild, other: `character:${id}`, role, secret: false }).id
  const old = member(ben, 'clerk')
  play('clock.advance', { by: '5d' })
  play('ties.end', { id: old })
  member(ana, 'enforcer')
  play('standings.set', { ref: guild, attitude: 'hostile', reason: 'the heist', secret: false })
  play('gear.add', { keeper: `character:${ana}`, name: 'Stolen crown' })
  const later = ['the heist', 'enforcer', '(until', 'Stolen crown']

  play('groups.play', { id: ashore })
  const behind = await playersVault(campaign)
  expect(behind).toContain('clerk')
  expect(later.filter((words) => behind.includes(words))).toEqual([])
  play('groups.play', { id: aboard })
  const ahead = await playersVault(campaign)
  expect(later.filter((words) => ahead.includes(words))).toEqual(later)
})

test('A9: a ship that drops out on the way from a secret system stays on the player screen', () => {
  const { play, jump, home } = newParty()
  play('secrets.set', { ref: `system:${home}`, secret: true })
  const { id } = jump(30)
  play('clock.advance', { by: '5h' })
  const [{ x, y }] = play('players.table', {}).ships
  play('trips.dropOut', { id })
  expect(play('players.table', {}).ships).toMatchObject([{ name: 'Kite', place: 'a point short of Away', x, y }])
})

test('T5: the sheet of a PC who is ahead waits until their group is in play', async () => {
  const { campaign, play, ana, ben, ashore } = newSplit()
  const save = (actorId) => campaign.call('export.sheet', { actorId, format: 'html', path: join(scratchFolder(), 'a') })
  play('clock.advance', { by: '5d' })
  expect(await save(ana)).toMatchObject({ status: 'done' })
  expect(await save(ben)).toMatchObject({ status: 'done' })
  play('groups.play', { id: ashore })
  expect(await save(ana)).toMatchObject({ message: expect.stringContaining('Switch to Flyers') })
})

test('T5: the players’ vault counts no gear that a group ahead may have changed, whoever keeps it', async () => {
  const { campaign, play, ana, ben, ashore, aboard } = newSplit()
  const cave = `place:${play('places.create', { name: 'Cave', secret: false }).id}`
  const keepers = [null, cave, `character:${ben}`]
  for (const keeper of keepers) play('gear.add', { keeper, name: 'Medpac', count: 2 })
  play('clock.advance', { by: '5d' })
  const { id } = play('gear.add', { keeper: `character:${ana}`, name: 'Medpac', count: 300 })
  for (const to of keepers) play('gear.give', { id, to, count: 75 })

  play('groups.play', { id: ashore })
  expect(await playersVault(campaign)).not.toMatch(/7[57]\W+Medpac/)
  play('groups.play', { id: aboard })
  expect(await playersVault(campaign)).toMatch(/77\W+Medpac/)
})
