import { expect, test } from 'vitest'
import { plainText } from '../../../src/main/core'
import { DAY, HOUR } from '../../../src/main/rules/time'
import { newParty } from '../../support/campaign'
import { newSplit } from '../../support/split'

test('T5: each group has its own now, and the clock is that of the group in play', () => {
  const { play, start, ashore, aboard, now } = newSplit()
  play('clock.advance', { by: '5d' })
  expect(play('groups.list', {})).toMatchObject([
    { id: ashore, inPlay: false, lead: -5 * DAY, leadText: '5 d behind', members: [{ name: 'Ben' }] },
    { id: aboard, inPlay: true, members: [{ name: 'Ana' }, { name: 'Kite' }] },
  ])
  play('groups.play', { id: ashore })
  expect(now()).toBe(start)
})

test('T5: a split needs someone to stay, a free name, and one time', () => {
  const together = newParty()
  const all = [together.ana, together.ben, together.ship]
  expect(together.send('groups.split', { name: 'All', ids: all })).toMatchObject({ field: 'ids' })
  expect(together.send('groups.rejoin')).toMatchObject({ message: 'The party is not split.' })
  const { send, play, ana, ben } = newSplit()
  expect(send('groups.split', { name: 'flyers', ids: [ben] })).toMatchObject({ field: 'name' })
  play('clock.advance', { by: '1h' })
  expect(send('groups.split', { name: 'Both', ids: [ana, ben] })).toMatchObject({ field: 'ids' })
})

test('T5: splitting off all that is left of a group leaves no empty one', () => {
  const { play, ben } = newSplit()
  play('groups.split', { name: 'Home team', ids: [ben] })
  expect(play('groups.list', {}).map(({ name }) => name)).toEqual(['Flyers', 'Home team'])
})

test('T5: a ship takes its crew along, unless the GM names who of them goes', () => {
  const { play, ana, ben, ship } = newParty()
  const cam = play('characters.create', { name: 'Cam' }).id
  play('characters.create', { name: 'Dee' })
  play('ships.board', { shipId: ship, ids: [ana, ben] })
  function membersAfter(ids) {
    play('groups.split', { name: 'Away', ids, play: true })
    const { members } = play('groups.list', {}).find(({ inPlay }) => inPlay)
    play('history.undo', {})
    return members.map(({ name }) => name)
  }
  expect(membersAfter([cam, ship])).toEqual(['Ana', 'Ben', 'Cam', 'Kite'])
  expect(membersAfter([ana, ben])).toEqual(['Ana', 'Ben', 'Kite'])
  expect(membersAfter([ana])).toEqual(['Ana'])
})

test('T5: effects, daily points and rest wait for their own group', () => {
  const { play, hit, sheet, ben, ashore, agenda } = newSplit()
  play('effects.add', { actorId: ben, label: 'Stims', applies: 'attack', value: 1, lasts: '1h' })
  play('points.adjust', { id: ben, pool: 'force', by: -1 })
  hit(ben, 10)
  const before = sheet(ben)
  expect(agenda()).toEqual([])
  play('clock.advance', { by: '5d' })
  expect(sheet(ben)).toEqual(before)
  play('groups.play', { id: ashore })
  expect(agenda()).toEqual(['Stims ends for Ben in 1 h', 'Daily Force Points refill in 12 h'])
  play('clock.advance', { by: '1d' })
  expect(sheet(ben)).toMatchObject({ hp: 56, effects: [], points: { force: { left: before.points.force.max } } })
})

test('T5: what is done to someone in another group happens at their now', () => {
  const { play, hit, ben, start } = newSplit()
  play('clock.advance', { by: '5d' })
  hit(ben, 5)
  expect(play('log.list', { limit: 1 })[0].when.at).toBe(start)
})

test('T5: a ship jumps, and its nav data ages, by its own group’s clock', () => {
  const { play, jump, ship, ashore, aboard, start, now, vessel } = newSplit()
  play('navData.add', { shipId: ship, covers: { scope: 'galaxy' } })
  play('groups.play', { id: ashore })
  play('clock.advance', { by: '10d' })
  expect(play('navData.list', {})[0].age).toBe(0)
  expect(jump(15).departs.at).toBe(start + 60)
  play('clock.advance', { by: '10d' })
  expect(now()).toBe(start + 20 * DAY)
  expect(vessel().whereabouts.trip.status).toBe('flying')
  play('groups.play', { id: aboard })
  play('clock.advance', { by: '3d' })
  expect(vessel().whereabouts.place.name).toBe('Away')
})

test('T5: a jump that leaves some of the party behind offers a split', () => {
  const { play, jump, ana, ben, ship } = newParty()
  play('ships.board', { shipId: ship, ids: [ana] })
  expect(jump(31).splitOffer).toEqual({ text: 'Ben stays behind.', ids: [ship, ana], name: 'Aboard Kite' })
  play('history.undo', {})
  play('ships.board', { shipId: ship, ids: [ben] })
  expect(jump(31).splitOffer).toBeNull()
})

test('T5: the world’s event is settled once, by the first group, and told when the group in play gets there', () => {
  const { play, story, told, ashore, now, start } = newSplit()
  play('events.create', { name: 'Raid', date: '+2d', secret: false })
  expect(play('clock.advance', { by: '5d' }).now.at).toBe(start + 2 * DAY)
  play('groups.play', { id: ashore })
  expect(told()).not.toContain('It is time: Raid.')
  expect(play('clock.agenda', {})).toMatchObject([{ settled: true, stops: false }])
  play('clock.advance', { by: '3d' })
  expect(now()).toBe(start + 3 * DAY)
  expect(told()).toContain('It is time: Raid.')
  expect(story().filter((line) => line === 'It is time: Raid.')).toHaveLength(1)
})

test('T5: an event that is set between two groups’ nows still falls due', () => {
  const { play, story, ashore } = newSplit()
  play('clock.advance', { by: '5d' })
  play('groups.play', { id: ashore })
  play('events.create', { name: 'Raid', date: '+2d' })
  play('clock.advance', { by: '3d' })
  expect(story()).toContain('It is time: Raid.')
})

test('T5: one of the world’s ships lands when the first group gets there, and cannot leave before that', () => {
  const { play, home, away, ashore } = newSplit()
  const { id } = play('ships.create', { name: 'Mule', party: false, systemId: home, hyperdrive: 1 })
  const jump = (toId) => play('trips.jump', { shipId: id, toId }, { A5: [1], 'A7:check': 35 })
  const { ends } = jump(away)
  play('clock.advance', { by: '5d' })
  expect(play('ships.get', { id }).whereabouts.place.name).toBe('Away')
  play('groups.play', { id: ashore })
  expect(jump(home).departs.at).toBeGreaterThanOrEqual(ends.at)
})

test('T5: a fight has one group, which NPCs join, and another group’s time does not pass through it', () => {
  const { play, send, ben, ashore, start, now, duel, groupOf } = newSplit()
  const { id, foe } = duel(ben)
  expect(groupOf(foe)).toBe(ashore)
  expect(send('clock.advance', { by: '7d' }).status).toBe('done')
  play('encounters.next', { id })
  play('encounters.next', { id })
  expect(now()).toBe(start + 7 * DAY)
  play('groups.play', { id: ashore })
  expect(now()).toBe(start + 6)
})

test('T4: the GM is warned before time passes through a running fight, and a script is not stopped', () => {
  const { send, ana, duel } = newSplit()
  duel(ana)
  expect(send('clock.advance', { by: '1h' }).question).toMatchObject({
    key: 'T4:anyway:fight',
    title: '1 h would pass in the middle of Duel, still being fought.',
  })
  expect(send('clock.advance', { by: '1h' }, { unattended: true }).status).toBe('done')
})

test('T5: boarding moves an NPC into the ship’s group, and asks of a PC who is at another time', () => {
  const { play, send, ship, ben, aboard, groupOf, now, start } = newSplit()
  const { id } = play('characters.create', { name: 'Guide', party: false })
  play('ships.board', { shipId: ship, ids: [id] })
  expect(groupOf(id)).toBe(aboard)
  play('clock.advance', { by: '1h' })
  expect(send('ships.board', { shipId: ship, ids: [ben] }).question.key).toBe(`T5:anyway:${ben}`)
  play('ships.board', { shipId: ship, ids: [ben] })
  expect(play('groups.list', {})).toEqual([])
  expect(now()).toBe(start + HOUR)
})

test('T5: rejoining shows what the lagging group has yet to live through, and settles it', () => {
  const { play, hit, sheet, ana, ben, ashore, start, now } = newSplit()
  play('clock.advance', { by: '2d' })
  hit(ana, 20)
  play('clock.advance', { by: '1h' })
  play('groups.play', { id: ashore })
  const [gap] = play('groups.gap', {}).lagging
  expect([gap.span, ...gap.due.map(({ text }) => plainText(text))]).toEqual(['2 d 1 h', 'Ben will feel Ana’s pain'])
  expect(play('groups.rejoin', {}, { 'T4:rest': 'no' }).rejoined).toBe(true)
  expect([now(), sheet(ben).step, play('groups.list', {})]).toEqual([start + 2 * DAY + HOUR, 1, []])
})

test('T5: a waypoint on the way stops a rejoining, which can then go on', () => {
  const { play, jump, near, ashore } = newSplit()
  const { ends } = jump(31, {}, { onward: [{ toId: near }] })
  play('groups.play', { id: ashore })
  play('clock.advance', { by: '9d' })
  expect(play('groups.rejoin', {})).toMatchObject({ rejoined: false, now: { at: ends.at } })
  expect(play('groups.rejoin', {}).rejoined).toBe(true)
})

test('T5: the log reads in the order played, or by the galaxy’s time, page after page', () => {
  const { play, ashore } = newSplit()
  const note = (text) => play('log.note', { text }).id
  play('clock.advance', { by: '2d' })
  const later = note('Later')
  play('groups.play', { id: ashore })
  const earlier = note('Earlier')
  const ids = (filter) => play('log.list', { topics: ['note'], ...filter }).map(({ id }) => id)
  expect(ids({})).toEqual([earlier, later])
  expect(ids({ order: 'galaxy' })).toEqual([later, earlier])
  expect(ids({ order: 'galaxy', before: later })).toEqual([earlier])
  expect(ids({ order: 'galaxy', since: later })).toEqual([later])
  expect(play('log.session', { id: 1, order: 'galaxy' }).at(-1).id).toBe(later)
  const recap = (order) =>
    JSON.stringify(play('export.preview', { sessionId: 1, audience: 'gm', format: 'markdown', order }))
  expect(recap('played')).toMatch(/Later.*Earlier/)
  expect(recap('galaxy')).toMatch(/Earlier.*Later/)
})

test('T4: 180 days give one line for a monthly reminder, and no stop or question', () => {
  const { play, send, story } = newParty()
  play('events.create', { name: 'Rent', date: '+1d', repeat: { every: 1, unit: 'month' } })
  expect(send('clock.advance', { by: '180d' })).toMatchObject({ status: 'done', value: { remainder: null } })
  expect(story().filter((line) => line.includes('Rent'))).toEqual([expect.stringMatching(/^Rent came round \d times/)])
})

test('T4: a script may stop at a reminder, however few its turns', () => {
  const { send, play } = newParty()
  play('events.create', { name: 'Tax', date: '+1d', repeat: { every: 3, unit: 'month' } })
  const reply = send('clock.advance', { by: '180d' }, { answers: { 'T4:events': 'stop' } })
  expect(reply.value.remainder.text).toBe('179 d')
})

test('T5: the fight of the group in play comes first, and another group’s says whose it is', () => {
  const { play, duel, ana, ben, ashore, aboard } = newSplit()
  const flyers = duel(ana).id
  play('groups.play', { id: ashore })
  const others = duel(ben).id
  expect(play('encounters.list', {})).toMatchObject([{ id: others }, { id: flyers, waitsFor: aboard }])
  expect(play('encounters.list', {})[0].waitsFor).toBeNull()
})

test('T5: a reminder’s turns are told once between two groups', () => {
  const { play, story, ashore } = newSplit()
  play('events.create', { name: 'Drill', date: '+1h', repeat: { every: 1, unit: 'day' } })
  play('clock.advance', { by: '10d' })
  play('groups.play', { id: ashore })
  play('clock.advance', { by: '16d' })
  expect(story().flatMap((line) => /came round (\d+)/.exec(line)?.[1] ?? [])).toEqual(['10', '6'])
})
