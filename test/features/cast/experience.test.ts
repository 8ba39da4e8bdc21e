import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openCampaign } from '../../../src/main/campaign'
import {
  baseAttackOf,
  challengeLevel,
  classesIn,
  damagePlus,
  levelForXp,
  withClass,
  xpForLevel,
} from '../../../src/main/rules/levels'
import { playing } from '../../../src/main/sample/script'
import { newCampaign, newParty, scratchFolder } from '../../support/campaign'
import { chanceFrom } from '../../support/chance'

function party() {
  const game = newParty({ session: false })
  const session = game.play('sessions.start', {}).id
  /** What each of Ana and Ben has beyond level 6's minimum. */
  const gained = () => [game.ana, game.ben].map((id) => game.sheet(id).experience.xp - 15_000)
  return { ...game, session, gained }
}

describe('experience', () => {
  test('X3: a noble with 2,999, 3,000 and 10,000 XP is level 2, 3 and 5, with base attack 1, 2 and 3', () => {
    const levels = [2999, 3000, 10_000].map(levelForXp)
    expect(levels).toEqual([2, 3, 5])
    expect(levels.map((levels) => baseAttackOf([{ name: 'Noble', levels }]))).toEqual([1, 2, 3])
    expect([1, 2, 3, 4, 20].map(xpForLevel)).toEqual([0, 1000, 3000, 6000, 190_000])
  })

  test('X3: a PC starts at their level’s minimum, and is flagged when a level is due', () => {
    const { play, sheet, ana, story } = party()
    expect(sheet(ana).experience).toMatchObject({ xp: 15_000, nextLevelAt: 21_000, levelDue: false })
    play('xp.award', { amount: 5999 })
    expect(sheet(ana).experience.levelDue).toBe(false)
    play('xp.award', { amount: 1, ids: [ana] })
    expect(play('characters.party', {}).map(({ experience }) => experience.levelDue)).toEqual([true, false])
    expect(story().at(-1)).toBe('Ana has the XP for level 7.')
    play('characters.levelUp', { id: ana })
    expect(sheet(ana).experience).toMatchObject({ xp: 21_000, levelDue: false })
  })

  test('X3: a total can be corrected, but not to below the level', () => {
    const { play, send, gained, ana } = party()
    play('characters.edit', { id: ana, xp: 15_500 })
    expect(gained()).toEqual([500, 0])
    expect(send('characters.edit', { id: ana, xp: 100 })).toMatchObject({
      message: 'At level 6, Ana has at least 15,000 XP.',
    })
  })

  test('X8: “xp 3000” is for each PC, and one undo takes it back', () => {
    const { play, send, gained, story } = party()
    play('orders.run', { text: 'xp 3000' })
    play('orders.run', { text: 'XP 1,000 for the rescue' })
    expect(story().slice(-2)).toEqual([
      'Ana and Ben each gain 3,000 XP.',
      'Ana and Ben each gain 1,000 XP for the rescue.',
    ])
    play('history.undo', {})
    expect(gained()).toEqual([3000, 3000])
    for (const text of ['xp lots', 'xp -5', 'xp 0', 'xp 1.5'])
      expect(send('orders.run', { text }).status).toBe('refused')
  })

  test('X8: a secret PC’s XP does not hide the others’ from the players', () => {
    const { play, ben } = party()
    play('secrets.set', { ref: `character:${ben}`, secret: true })
    play('xp.award', { amount: 100 })
    const seen = JSON.stringify(play('players.log', {}))
    expect(seen).toContain('100 XP')
    expect(seen).not.toContain('Ben')
  })

  test('X8: the sheets follow a session’s XP, and who was there', () => {
    const { play, gained, session: id, ana } = party()
    play('sessions.edit', { id, xp: 30_000 })
    play('sessions.edit', { id, xp: 3000 })
    play('sessions.end', {})
    expect(gained()).toEqual([3000, 3000])
    play('sessions.edit', { id, attendedIds: [ana] })
    expect(gained()).toEqual([3000, 0])
    play('sessions.delete', { id })
    expect(gained()).toEqual([3000, 0])
  })

  test('X3, X8: in a format 1 campaign PCs start at their minimum, and past sessions pay nothing even when edited', () => {
    const path = join(scratchFolder(), 'old.starlane')
    copyFileSync(join(import.meta.dirname, '../../fixtures/format-1.starlane'), path)
    const campaign = openCampaign(path)
    onTestFinished(() => campaign.file.close())
    const play = playing(campaign)
    const { id } = play('sessions.list', {}).find(({ number }) => number === 1)
    expect(play('sessions.get', { id }).xp).toBeGreaterThan(0)
    play('sessions.edit', { id, xp: 9000 })
    const heroes = play('characters.party', {})
    expect(heroes.length).toBeGreaterThan(0)
    expect(heroes.map(({ experience }) => experience.xp)).toEqual(heroes.map(({ level }) => xpForLevel(level)))
  })

  test('X3: XP goes out and comes in with the table of characters', async () => {
    const { campaign, play } = party()
    play('xp.award', { amount: 1234 })
    const path = join(scratchFolder(), 'characters.csv')
    expect(await campaign.call('export.table', { kind: 'characters', path })).toMatchObject({ status: 'done' })
    const other = newCampaign()
    expect(await other.campaign.call('import.tables', { paths: [path] })).toMatchObject({ status: 'done' })
    expect(other.play('characters.party', {}).map(({ experience }) => experience.xp)).toEqual([16_234, 16_234])
  })

  test('X8: a planned session pays when it begins', () => {
    const { play, gained } = party()
    play('sessions.end', {})
    play('sessions.edit', { id: play('sessions.plan', {}).id, xp: 800 })
    expect(gained()).toEqual([0, 0])
    play('sessions.start', {})
    expect(gained()).toEqual([800, 800])
  })

  test('X8: a session pays only what its fights have not, in whatever order they are typed', () => {
    const any = chanceFrom('session xp')
    const { play, gained, session: id, ana, ben } = party()
    const fights = [0, 0]
    let typed = 0
    for (let turn = 0; turn < 40; turn++) {
      if (any.chance()) play('sessions.edit', { id, xp: (typed = any.int(0, 200 * turn)) })
      else {
        const amount = any.int(1, 300)
        const both = any.chance()
        const fightId = play('encounters.create', { name: 'Brawl' }).id
        play('xp.award', { amount, fightId, ids: both ? [ana, ben] : [ana] })
        fights[0] += amount
        if (both) fights[1] += amount
      }
      expect(gained()).toEqual(fights.map((paid) => Math.max(paid, typed)))
    }
  })
})

describe('levelling', () => {
  function hero(sheet = {}) {
    const game = newCampaign()
    const { id } = game.play('characters.create', {
      name: 'Ilo',
      description: 'Duros Scoundrel 5 / Scout 2',
      level: 7,
      maxHp: 50,
      baseAttack: 4,
      reflex: 22,
      fortitude: 19,
      will: 18,
      threshold: 19,
      abilities: { str: 10, dex: 17, con: 13, wis: 10 },
      skills: [{ name: 'Pilot', trained: true, printed: 11 }],
      attacks: [{ name: 'Blaster', kind: 'ranged', bonus: 7, damage: '3d6+3' }],
      ...sheet,
    })
    const stored = () => game.campaign.file.sqlite.prepare('SELECT * FROM actors WHERE id = ?').get(id)
    return { ...game, id, stored, sheet: () => game.play('characters.get', { id }) }
  }

  test('X4, X5: a level saves what its checklist says', () => {
    const { play, id, stored, sheet } = hero()
    const choices = { id, className: 'Scout', abilities: ['dex', 'con'] }
    const plan = play('characters.nextLevel', choices)
    expect(plan.toChoose).toEqual({ feat: false, talent: true, bonusFeat: false, abilities: 2 })
    expect(plan.changes.map(({ what, to }) => `${what} ${to}`)).toEqual([
      'Base attack +5',
      'Reflex 24',
      'Fortitude 21',
      'Will 19',
      'Threshold 21',
      'Dexterity 18',
      'Constitution 14',
      'Blaster +9, 3d6+4',
      'Pilot +13',
      'Destiny Points 8',
    ])
    play('characters.levelUp', { ...choices, talents: ['Evasion'] }, { X5: [5] })
    // The die's 5, Constitution's 2, and 1 for each of seven earlier levels.
    expect(stored()).toMatchObject({ level: 8, max_hp: 64, base_attack: 5, reflex: 24, fortitude: 21, will: 19 })
    expect(sheet()).toMatchObject({ description: 'Duros Scoundrel 5 / Scout 3', talents: ['Evasion'] })
    expect(JSON.parse(stored().attacks)).toMatchObject([{ bonus: 9, damage: '3d6+4' }])
  })

  test('X5: a new class brings its own base attack, and its defense bonus only where that is the best', () => {
    const { play, id, stored } = hero()
    play('characters.levelUp', { id, className: 'Noble', hp: 4 })
    expect(stored()).toMatchObject({ base_attack: 4, reflex: 23, fortitude: 20, will: 20, max_hp: 54 })
    expect(stored().description).toBe('Duros Scoundrel 5 / Scout 2 / Noble 1')
  })

  test('X5: a level brings at least 1 hit point', () => {
    const { play, id, stored } = hero({ abilities: { con: 3 } })
    play('characters.levelUp', { id, className: 'Scout' }, { X5: [1] })
    expect(stored().max_hp).toBe(51)
  })

  test('X5: without a class, a level brings no base attack and rolls nothing', () => {
    const { send, id, stored } = hero()
    expect(send('characters.levelUp', { id }).status).toBe('done')
    expect(stored()).toMatchObject({ level: 8, max_hp: 50, base_attack: 4, reflex: 23 })
    expect(JSON.parse(stored().attacks)).toMatchObject([{ bonus: 7, damage: '3d6+3' }])
  })

  test('X5: classes are read from a description, and a prestige class is not taken for a heroic one', () => {
    expect(classesIn('Human Jedi 7 / Jedi Knight 1')).toEqual([{ name: 'Jedi', levels: 7 }])
    expect(withClass('Human Jedi', { name: 'Jedi', levels: 4 })).toBe('Human Jedi 4')
    expect(['2d8', '2d8-1', '4d10x2'].map((damage) => damagePlus(damage, 1))).toEqual(['2d8+1', '2d8', '4d10x2'])
    const { play, id } = hero({ description: 'Human Jedi 7 / Jedi Knight 1' })
    expect(play('characters.nextLevel', { id }).className).toBe('Other')
  })

  test('X6: a nonheroic level adds to no defense, and brings no talent or destiny', () => {
    const { play, id, stored } = hero({ description: 'Nonheroic 7', heroic: false, party: false, baseAttack: 5 })
    expect(play('characters.nextLevel', { id })).toMatchObject({
      className: 'Nonheroic',
      hitDie: 4,
      destinyPoint: false,
      toChoose: { talent: false, bonusFeat: false, abilities: 1 },
    })
    play('characters.levelUp', { id, className: 'Nonheroic', hp: 3 })
    expect(stored()).toMatchObject({ base_attack: 6, reflex: 22, threshold: 19 })
    expect([challengeLevel(8, 0), challengeLevel(6, 2)]).toEqual([2, 4])
  })

  test('X7: destiny is optional for each hero, and for the campaign', () => {
    const { play, id, sheet } = hero()
    play('characters.edit', { id, destined: false })
    play('characters.levelUp', { id })
    play('characters.edit', { id, destined: true })
    play('campaign.configure', { destiny: false })
    play('characters.levelUp', { id })
    expect(sheet().points.destiny).toBe(7)
    play('campaign.configure', { destiny: true })
    play('characters.levelUp', { id })
    expect(sheet().points.destiny).toBe(8)
  })

  test.each([true, false])('X7: a Destiny Point buys 3 Force Points (daily points: %s)', (dailyForcePoints) => {
    const { play, id, sheet } = hero()
    play('campaign.configure', { dailyForcePoints })
    const { total } = sheet().points.force
    play('points.spendDestiny', { id, use: 'forcePoints' })
    expect(sheet().points).toMatchObject({ destiny: 6, force: { total: total + 3 } })
  })
})
