import { join } from 'node:path'
import { expect, test } from 'vitest'
import { plainText } from '../../../src/main/core'
import { messagesIn, newImporter } from '../../support/tables'

const FIXTURES = join(import.meta.dirname, '../../fixtures/world')

const CAST = 'Name,Level\n"Sable, the informer",3\nNeebo (the elder),1\nOdo,1\n'

test('places and factions go out as they came in, and into another campaign', async () => {
  const first = newImporter()
  const second = newImporter()
  const result = await first.bring(FIXTURES)
  expect([result.added, messagesIn(result)]).toEqual([5, []])
  const tables = [await first.exported('places'), await first.exported('factions')]
  expect(tables[0].text).toContain('Café Étoile,Corellia,A listening post,yes')
  expect(tables[1].text).toContain('"Dock clerks, who sell favours",friendly,,')
  expect(tables[1].text).toMatch(/Onderon \(a front\) \[secret, since .*\]; Takodana/)
  await second.bring(tables.map(({ path }) => path))
  expect([(await second.exported('places')).text, (await second.exported('factions')).text]).toEqual(
    tables.map(({ text }) => text),
  )
  const before = first.rows(['places', 'factions', 'ties', 'standings', 'notes'])
  await first.bring(FIXTURES, { existing: 'update' })
  expect(first.rows(['places', 'factions', 'ties', 'standings', 'notes'])).toEqual(before)
})

test.each([
  ['Sable, the informer (clerk); Neebo (the elder)', ['Sable, the informer, clerk', 'Neebo (the elder)']],
  ['Odo (cook, spy), Neebo (the elder) (boss)', ['Odo, cook, spy', 'Neebo (the elder), boss']],
])('the members “%s” are read, and start secret', async (cell, members) => {
  const { bring, file, play } = newImporter()
  await bring([file('npcs.csv', CAST), file('sheet.csv', `Faction,Members\nTallymen,"${cell}"\n`)])
  const ties = play('ties.list', { ref: 'faction:1' })
  expect(ties.map(({ text, secret }) => [plainText(text), secret])).toEqual(members.map((member) => [member, true]))
})

test('an unknown member or system is reported, and a replaced description is kept', async () => {
  const { bring, file, play } = newImporter()
  play('factions.create', { name: 'Tallymen', description: 'Clerks' })
  const files = [
    file('factions.csv', 'Name,Description,Members\ntallymen,Thieves,Nobody\n'),
    file('places.csv', 'Name,System\nBar,Nowhere\n'),
  ]
  expect(messagesIn(await bring(files, { existing: 'update' })).join()).toMatch(
    /atlas has no “Nowhere”.*no “Nobody”, so that member is left out/,
  )
  expect(play('notes.get', { id: 1 })).toMatchObject({
    body: 'Description: Clerks',
    about: { ref: 'faction:1' },
    secret: true,
  })
})

test('a place with no name is left out, and not named after its system', async () => {
  const { bring, file } = newImporter()
  const result = await bring(file('places.csv', 'Name,System\n,Onderon\nThe Pit,Onderon\n'))
  expect([result.added, messagesIn(result).join()]).toEqual([1, expect.stringContaining('Name is empty.')])
})

test('a faction’s members and standing come back with their dates and secrecy', async () => {
  const first = newImporter()
  const second = newImporter()
  for (const { bring, file } of [first, second]) await bring(file('npcs.csv', CAST))
  const owner = `faction:${first.play('factions.create', { name: 'Tallymen' }).id}`
  const member = { kind: 'member', owner }
  first.play('ties.create', { ...member, other: 'character:1', role: 'clerk', date: '-400d', secret: false })
  first.play('ties.create', { ...member, other: 'character:2', date: '-3d' })
  const { id } = first.play('standings.set', { ref: owner, attitude: 'hostile', date: '-9d' })
  first.play('secrets.set', { ref: `standing:${id}`, secret: false })
  expect(messagesIn(await second.bring((await first.exported('factions')).path))).toEqual([])
  for (const list of ['ties.list', 'standings.get'])
    expect(second.play(list, { ref: owner })).toEqual(first.play(list, { ref: owner }))
})

test('a member whose date cannot be read comes in without it, and says so', async () => {
  const { bring, file, play } = newImporter()
  const factions = file('factions.csv', 'Name,Members\nTallymen,"Odo [public, since whenever], Neebo (the elder)"\n')
  expect(messagesIn(await bring([file('npcs.csv', CAST), factions])).join()).toContain('“whenever” is not a date')
  expect(play('ties.list', { ref: 'faction:1' }).map(({ secret }) => secret)).toEqual([false, true])
})
