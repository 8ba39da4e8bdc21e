// format-1-effects.starlane was saved by the release that wrote format 1, with a live effect of every kind.
// It is Ben's turn in round 1, and the order is Mule, Ben, Dart (with Ana), Anvil, Hulk, Gnat, Vex.
// Cal, Dia, Eli and Kite are not in the fight.
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openCampaign } from '../../../src/main/campaign'
import { plainText } from '../../../src/main/core'
import { playing } from '../../../src/main/sample/script'
import { scratchFolder } from '../../support/campaign'

const PEOPLE = { Ana: 1, Ben: 2, Vex: 4, Cal: 5, Dia: 6, Eli: 14 }
const SHIPS = { Kite: 3, Dart: 7, Anvil: 8, Hulk: 9, Gnat: 10, Mule: 11 }

function openOld() {
  const path = join(scratchFolder(), 'old.starlane')
  copyFileSync(join(import.meta.dirname, '../../fixtures/format-1-effects.starlane'), path)
  const campaign = openCampaign(path)
  onTestFinished(() => campaign.file.close())
  const play = playing(campaign)
  const sheet = (name) =>
    name in PEOPLE ? play('characters.get', { id: PEOPLE[name] }) : play('ships.get', { id: SHIPS[name] })
  const preview = (name, input) => campaign.callNow(name, input, { preview: true })
  return {
    play,
    sheet,
    preview,
    labels: (name) => sheet(name).effects.map(({ label }) => label),
    next: (turns) => Array.from({ length: turns }, () => play('encounters.next', { id: 1 })),
    story: () => play('log.list', { limit: 1000 }).map(({ text, aside }) => plainText([...text, ...aside])),
    shot: (attackerId, weapon, targetId) =>
      preview('attacks.make', { attackerId, weapon, targetIds: [targetId], cost: 'free' }),
  }
}

test('every effect of format 1 reads as it did, except one about a ship that was deleted', () => {
  const { sheet } = openOld()
  const chips = (name) => sheet(name).effects.map(({ label, applies, value }) => `${label}|${applies}|${value}`)
  expect(Object.fromEntries(Object.keys({ ...PEOPLE, ...SHIPS }).map((name) => [name, chips(name)]))).toEqual({
    Ana: ['Battle Strike, next turn|waiting|0', 'Vehicular Combat used|vehicularCombat|0'],
    Ben: ['Battle Strike|attack|1'],
    Vex: [
      'Shaken|attack|-2',
      'Cover|reflex|5',
      'Enlighten|power|0',
      'Reaction penalty|reaction|-5',
      'Opportunity used|opportunity|0',
    ],
    Cal: ['Quiet the Mind (DC 23)|regimen|0', 'Stims|saves|2', 'Battle Strike|attack|1', 'Aid from Dia|skill:Jump|5'],
    Dia: [
      'Practice of Sparring Practice|practice|0',
      'the Light alignment|emulation|0',
      'Battle Strike, next turn|waiting|0',
    ],
    Eli: ['Prone|prone|0'],
    Kite: ['Boosted shield generators|sr|10'],
    Dart: ['Moved 3|lastMove|3', 'Under Anvil’s shields|underShields|0', 'Trench run, DC 10|trench|10'],
    Anvil: ['Fired at Dart|answered|0', 'Laying tactical fire|tacticalFire|0', 'Shields toward Gnat|angled|0'],
    Hulk: [
      'Dead in space|stalled|0',
      'Blinded sensors|attack|-5',
      'Out of control|uncontrolled|0',
      'Reactor countdown|reactor|0',
    ],
    Gnat: ['Tactical fire|reflex|-2', 'Sensors|attack:Torpedoes|2'],
    Mule: ['Out of control|uncontrolled|0', 'Settled, beacon on|stalled|0'],
  })
})

test('the log lines of format 1 about effects still read', () => {
  expect(openOld().story()).toEqual(
    expect.arrayContaining(['Old news ends for Cal.', 'Vex comes under Shaken.−2 to attack rolls.']),
  )
})

test('the effects of format 1 still apply', () => {
  const { play, sheet, shot, labels } = openOld()
  expect([
    sheet('Vex').current.reflex.total,
    sheet('Cal').current.will.total,
    sheet('Gnat').current.reflex.total,
  ]).toEqual([25, 22, 16])
  expect([sheet('Kite').sr, sheet('Anvil').sr]).toEqual([25, 75])
  expect(shot(PEOPLE.Vex, 'Rifle', PEOPLE.Ben).value.modifier.total).toBe(6)
  expect(shot(SHIPS.Gnat, 'Torpedoes', SHIPS.Dart).value.modifier.total).toBe(4)
  expect(shot(SHIPS.Anvil, 'Flak', SHIPS.Dart).assumed.map(({ title }) => title)).toEqual(
    expect.arrayContaining([
      'Anvil gave up its attacks for tactical fire.',
      'Only one point-defense gun a round can fire at Dart.',
    ]),
  )
  expect(play('skimming.get', { shipId: SHIPS.Dart })).toMatchObject({ under: { name: 'Anvil' }, trenchDc: 10 })
  expect(play('collisions.control', { shipId: SHIPS.Mule }).stopped).toBe('Settled, beacon on')
  expect(play('collisions.control', { shipId: SHIPS.Hulk }).stopped).toBeNull()
  expect(play('powers.get', { actorId: PEOPLE.Vex }).reactionPenalty).toBe(-5)
  expect(JSON.stringify(play('chains.get', { id: 2 }))).toContain('Perception by comms')
  expect(play('checks.roll', { actorId: PEOPLE.Cal, skill: 'Jump' }).working.lines).toContainEqual(
    expect.objectContaining({ source: 'Aid from Dia', value: 5 }),
  )
  expect(labels('Cal')).not.toContain('Aid from Dia')
})

test('C6 U7 the effects of format 1 end on their turns, and what was to follow them does', () => {
  const { play, sheet, labels, next } = openOld()
  play('skimming.pullOut', { shipId: SHIPS.Dart })
  next(1)
  expect(labels('Ben')).toEqual([])
  expect(sheet('Ana').effects).toMatchObject([{ label: 'Battle Strike', applies: 'attack', value: 1, rule: 'C6' }])
  next(1)
  expect([labels('Ana'), labels('Anvil'), labels('Gnat')]).toEqual([[], ['Shields toward Gnat'], ['Sensors']])
  next(3)
  expect([labels('Gnat'), labels('Hulk')]).toEqual([[], ['Out of control', 'Reactor countdown']])
  expect(labels('Vex')).toEqual(['Shaken', 'Cover'])
  next(1)
  expect(sheet('Dia').effects.at(-1)).toMatchObject({ label: 'Battle Strike', value: 1 })
  next(10)
  expect([labels('Vex'), sheet('Hulk').slain]).toEqual([['Cover'], false])
  next(1)
  expect(sheet('Hulk').slain).toBe(true)
  play('encounters.end', { id: 1 })
  expect([labels('Vex'), labels('Dart'), labels('Anvil')]).toEqual([[], [], []])
})

test('F7 P2 S4 K1 the effects of format 1 end by the clock, or when they are used or undone', () => {
  const { play, sheet, labels, story } = openOld()
  play('encounters.end', { id: 1 })
  play('forceUse.useEmulation', { effectId: play('powers.get', { actorId: PEOPLE.Dia }).emulations[0].id })
  play('stations.setPower', { shipId: SHIPS.Kite, system: 'sensors', power: 'normal', dc: 0 }, { S4: 15 })
  play('collisions.regainControl', { shipId: SHIPS.Mule })
  expect([sheet('Kite').sr, labels('Mule')]).toEqual([15, []])
  play('clock.advance', { by: '3h' }, { F7: 23 })
  expect(story()).toContainEqual(expect.stringContaining('Dia completes Sparring Practice'))
  expect([labels('Cal'), labels('Dia'), labels('Eli')]).toEqual([
    ['Quiet the Mind (DC 23)'],
    ['Sparring Practice (DC 23)'],
    [],
  ])
})
