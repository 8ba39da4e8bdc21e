import { expect, test } from 'vitest'
import { newParty } from '../../support/campaign'

test('B1 B2: a step lowers the threshold for the next hit', () => {
  const { hit, sheet, ana } = newParty()
  hit(ana, 15)
  expect(sheet(ana)).toMatchObject({ hp: 45, step: 1, current: { threshold: { total: 14 } } })
  hit(ana, 14)
  expect(sheet(ana)).toMatchObject({ hp: 31, step: 2 })
})

test.each([
  ['yes', false, 1],
  ['no', true, 0],
])('B3: a Force Point against death: %s', (B3, slain, partnersStep) => {
  const { hit, sheet, ana, ben } = newParty()
  hit(ana, 60, { B3 })
  expect([sheet(ana), sheet(ben)]).toMatchObject([{ hp: 0, step: 5, slain }, { step: partnersStep }])
})

test('B5 T4: a persistent condition keeps the steps that it brought, and blocks rest until cured', () => {
  const { play, hit, sheet, ana } = newParty()
  hit(ana, 10)
  play('harm.setStep', { id: ana, step: 3 })
  play('harm.debilitate', { targetIds: [ana], steps: 4, cause: 'venom', persistent: true })
  play('harm.rest', {})
  expect(sheet(ana)).toMatchObject({ hp: 50, step: 5, persistent: 2 })
  play('harm.cure', { conditionId: sheet(ana).conditions[0].id })
  play('clock.advance', { by: '1d' }, { 'T4:rest': 'yes' })
  play('harm.rest', { ids: [ana] })
  expect(sheet(ana)).toMatchObject({ hp: 56, step: 0 })
})

test('F1 F2 B7: daily points go first and return at midnight; stunt points lapse at a new level', () => {
  const { play, sheet, ana } = newParty()
  play('points.adjust', { id: ana, pool: 'stunt', by: 1 })
  play('points.spendForcePoint', { id: ana })
  play('clock.set', { to: 'today 23:59:59' })
  expect(sheet(ana).points.force).toMatchObject({ left: 1, stunt: 1 })
  play('clock.next', {})
  play('characters.levelUp', { id: ana, hp: 7 })
  expect(sheet(ana)).toMatchObject({ level: 7, maxHp: 67, points: { destiny: 7, force: { left: 2, stunt: 0 } } })
})

test('T4: insight bonuses do not stack, and each ends on time', () => {
  const { play, sheet, ana } = newParty()
  for (const [value, lasts] of [
    [3, '1h'],
    [1, '2h'],
  ])
    play('effects.add', { actorId: ana, label: 'Focus', applies: 'saves', type: 'insight', value, lasts })
  const after = (by) => play('clock.advance', { by }) && sheet(ana).current.fortitude.total
  expect([3599, 1, 3600].map(after)).toEqual([23, 21, 20])
})

test('C1 C2: a Bond alone carries no sympathy, and a Chain taken early is owed until the next level', () => {
  const { play, hit, sheet, ana, ben, bond } = newParty()
  play('bonds.delete', { id: bond })
  const { id } = play('bonds.create', { firstId: ana, secondId: ben })
  hit(ana, 30)
  expect(sheet(ben)).toMatchObject({ step: 0, feats: [] })
  play('bonds.chain', { id, owingIds: [ben] })
  expect(play('table.owed', {})).toHaveLength(1)
  play('characters.levelUp', { id: ben })
  expect([play('table.owed', {}), sheet(ben).feats]).toEqual([[], ['Force Chain']])
})

test.each([
  [15, 18, 17, false, 0],
  [15, 18, 18, false, 1],
  [15, 18, 18, true, 0],
  [15, 18, 20, true, 1],
  [20, 12, 15, false, 0],
])('C9: thresholds %i and %i, a hit of %i, strict %s: %i steps', (first, second, amount, strictSympathy, step) => {
  const { play, hit, sheet, ana, ben } = newParty()
  play('characters.edit', { id: ana, threshold: first })
  play('characters.edit', { id: ben, threshold: second })
  play('campaign.configure', { strictSympathy })
  hit(ana, amount)
  expect(sheet(ben)).toMatchObject({ step, hp: 60 })
})

test('C9 C12: unhalved stun is felt once, goes no further, and opens perception', () => {
  const { play, hit, sheet, ana, ben } = newParty()
  const { id } = play('characters.create', { name: 'Cy', threshold: 1 })
  play('bonds.create', { firstId: ben, secondId: id, chain: true })
  hit(ana, 18, {}, { type: 'stun' })
  expect([ana, ben, id].map((each) => sheet(each).step)).toEqual([2, 1, 0])
  expect(play('bonds.list', {}).map(({ perception }) => perception.open)).toEqual([true, false])
})

test.each([
  [25, 0, 22, 1],
  [22, 0, 22, 2],
  [20, 3, 22, 4],
  [24, 2, 22, 4],
  [20, 5, 22, 5],
  [20, 0, null, 1],
])('C10 C12: defense %i at step %i against check %s ends at step %i', (fortitude, step, check, ends) => {
  const { play, sheet, ana, ben } = newParty()
  play('characters.edit', { id: ben, fortitude })
  play('harm.setStep', { id: ben, step }, { C11: 'waive' })
  play('harm.debilitate', { targetIds: [ana], steps: 2, check, cause: 'venom', persistent: true })
  expect(sheet(ben)).toMatchObject({ step: ends, persistent: 0 })
})

test.each([
  ['serenity', 1, 0],
  ['anger', 2, 1],
])('C11: shielding with %s', (C11, left, darkSide) => {
  const { hit, sheet, ana, ben } = newParty()
  hit(ana, 20, { C11 })
  expect(sheet(ben)).toMatchObject({ step: 0, points: { force: { left }, darkSide } })
})

test('retyping the maximum keeps the wounds, and healing counts from what the sheet shows', () => {
  const { play, hit, sheet, ana } = newParty()
  hit(ana, 14)
  for (const maxHp of [null, 7, 70]) play('characters.edit', { id: ana, maxHp })
  expect(sheet(ana).hp).toBe(56)
  play('characters.edit', { id: ana, maxHp: 7 })
  play('harm.heal', { targetIds: [ana], amount: 2 })
  expect(sheet(ana).hp).toBe(3)
})

test('B3: a maximum lowered below the wounds leaves 1 hit point, which the next blow takes', () => {
  const { play, hit, sheet, ana } = newParty()
  hit(ana, 14)
  play('characters.edit', { id: ana, maxHp: 10 })
  expect(sheet(ana)).toMatchObject({ hp: 1, step: 0 })
  hit(ana, 0)
  expect(sheet(ana)).toMatchObject({ hp: 1, step: 0 })
  hit(ana, 1)
  expect(sheet(ana)).toMatchObject({ hp: 0, step: 5 })
})

test('B2: a hit asks for what the sheet lacks, and saves it', () => {
  const { play, hit, sheet } = newParty()
  const { id } = play('characters.create', { name: 'Cy' })
  hit(id, 12, { 'printed:maxHp': 30, 'printed:threshold': 12 })
  expect(sheet(id)).toMatchObject({ hp: 18, step: 1, printed: { maxHp: 30, threshold: 12 } })
})

test('B3 B5: healing wakes, recovering climbs a step, and a second wind comes once a day at half or less', () => {
  const { play, send, hit, sheet, ana } = newParty()
  const mayCatchWind = () => !send('harm.secondWind', { id: ana }, { preview: true }).assumed.length
  for (const amount of [14, 14, 1]) hit(ana, amount)
  expect(mayCatchWind()).toBe(false)
  hit(ana, 1)
  expect(mayCatchWind()).toBe(true)
  for (const amount of [14, 14, 14]) hit(ana, amount)
  play('harm.secondWind', { id: ana })
  expect([sheet(ana), mayCatchWind()]).toMatchObject([{ hp: 15, step: 4 }, false])
  play('harm.recover', { id: ana })
  expect(sheet(ana).step).toBe(3)
})

test.each([
  [9, 20],
  [10, 22],
])('B6: after aid with a check of %i, a 10 comes to %i, once', (aid, total) => {
  const { play, ana, ben } = newParty()
  const check = { actorId: ana, skill: 'Use Computer', dc: 22 }
  play('bonds.delete', { id: play('bonds.list', {})[0].id })
  play('checks.aid', { helperId: ben, actorId: ana, skill: check.skill }, { B6: aid })
  expect(play('checks.roll', check, { B6: [10] })).toMatchObject({ total, success: total === 22 })
  expect(play('checks.roll', check, { B6: [10] }).total).toBe(20)
})

test('B7: a Force Point adds to a roll, and a second in the round needs the GM’s word', () => {
  const { play, send, ana } = newParty()
  const answers = { B6: { faces: [10], offers: ['forcePoint'] }, B7: [4] }
  expect(play('checks.roll', { actorId: ana, skill: 'Use Computer' }, answers).total).toBe(24)
  expect(send('points.spendForcePoint', { id: ana }).question.rule).toBe('B7')
  play('clock.advance', { by: '1 round' })
  expect(send('points.spendForcePoint', { id: ana }).status).toBe('done')
})

test('C9: one blast on both partners is judged by the thresholds from before it, and is one undo step', () => {
  const { play, hit, sheet, rows, ana, ben } = newParty()
  const before = rows()
  hit([ana, ben], 18)
  const after = rows()
  expect([sheet(ana).step, sheet(ben).step]).toEqual([2, 2])
  play('history.undo', {})
  expect(rows()).toEqual(before)
  play('history.redo', {})
  expect(rows()).toEqual(after)
})
