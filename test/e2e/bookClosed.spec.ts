// An ordinary fight between imported stat blocks, with the GM's inputs counted.
import { expect, replyIn, test } from './app'
import { countInputs } from './counting'

// Starlane rolls for Vex. Whatever the dice, Force Lightning hits Kira and meets both partners' thresholds.
const BLOCKS = `Vex Orlo CL 9
Medium Human Jedi 9
Init +9; Senses Perception +10
Defenses Ref 19 (flat-footed 17), Fort 20, Will 21
hp 90; Threshold 20
Speed 6 squares
Melee lightsaber +11 (2d8+6)
Base Atk +9; Grp +11
Force Powers Known (Use the Force +18): Force lightning (2), Force stun
Abilities Str 14, Dex 14, Con 12, Int 12, Wis 16, Cha 18
Skills Initiative +9, Use the Force +18

Kira Dane CL 6
Medium Human Jedi 6
Init +8; Senses Perception +6
Defenses Ref 16 (flat-footed 14), Fort 16, Will 17
hp 120; Threshold 8
Speed 6 squares
Melee lightsaber +9 (2d8+5)
Base Atk +6; Grp +8
Force Powers Known (Use the Force +10): battle strike
Abilities Str 14, Dex 14, Con 12, Int 10, Wis 14, Cha 14
Skills Initiative +8, Use the Force +10

Tam Reyl CL 6
Medium Human scout 6
Init +7; Senses Perception +9
Defenses Ref 17 (flat-footed 15), Fort 15, Will 15
hp 60; Threshold 8
Speed 6 squares
Ranged blaster pistol +7 (3d6+3)
Base Atk +4; Grp +6
Abilities Str 10, Dex 14, Con 12, Int 12, Wis 14, Cha 10
Skills Initiative +7, Perception +9
`

const ORDER = ['Vex Orlo', 'Kira Dane', 'Tam Reyl']

/** Sets part of the scene, taking the usual answer to whatever is asked. */
async function arrange(gm, name, input) {
  const answers = {}
  let reply
  while ((reply = await replyIn(gm.page, name, input, { answers })).status === 'question')
    answers[reply.question.key] = reply.question.assume
  expect(reply.message, name).toBeUndefined()
}

/** Imports the three, chains Kira to Tam, and starts their fight with Vex. Returns their ids. */
async function setScene(gm) {
  await gm.newCampaign()
  await gm.click('Start session 1')
  await gm.go('Import')
  await gm.field('Paste stat blocks', gm.main).fill(BLOCKS)
  await gm.click('Import 3')
  await expect.poll(async () => (await gm.call('characters.list')).total).toBe(3)
  const { rows } = await gm.call('characters.list')
  const [vex, kira, tam] = ORDER.map((name) => rows.find((row) => row.name === name).id)
  for (const id of [kira, tam]) await arrange(gm, 'characters.edit', { id, party: true })
  await arrange(gm, 'bonds.create', { firstId: kira, secondId: tam, chain: true })
  const { id } = await gm.call('encounters.create', { name: 'The gantry', actorIds: [vex, kira, tam] })
  for (const row of (await gm.call('encounters.get', { id })).order)
    await gm.call('combatants.edit', { id: row.id, initiative: 30 - ORDER.indexOf(row.actor.name) })
  await arrange(gm, 'encounters.start', { id })
  await gm.reload()
  await gm.go('Encounter')
  return { vex, kira, tam }
}

test('C9 C10 W3 W8 W10 three rounds with the book closed', async ({ gm }) => {
  test.slow()
  const { vex, kira, tam } = await setScene(gm)
  const hands = await countInputs(gm.page)
  const sheet = (id) => gm.call('characters.get', { id })
  const steps = async () => [(await sheet(kira)).step, (await sheet(tam)).step]
  const everything = async () => ({
    sheets: await Promise.all([vex, kira, tam].map(sheet)),
    suite: await gm.call('powers.get', { actorId: vex }),
  })
  async function turnOf(name) {
    await gm.click('Next turn')
    await expect(gm.main.locator('[aria-current=step]')).toContainText(name)
    await expect(gm.panel(name)).toBeVisible()
  }
  async function undoesAtOnce(before) {
    await gm.click(/^Undo/)
    await expect.poll(everything).toEqual(before)
  }
  const attack = (name, weapon, rolls) =>
    hands.during(async () => {
      await gm.click(weapon, gm.panel(name))
      await expect(gm.field('The d20, then the damage')).toBeFocused()
      await gm.field('The d20, then the damage').fill(rolls)
      await gm.page.keyboard.press('Enter')
      await gm.settled()
    })

  await test.step('round 1: Force Lightning moves the partner by C9', async () => {
    const before = await everything()
    const inputs = await hands.during(async () => {
      await gm.click(/^Force Lightning, 2 of 2/)
      await gm.click('Kira Dane', gm.dialog)
      await gm.click('Roll', gm.dialog)
    })
    expect(inputs).toBeLessThanOrEqual(3)
    // Whether to shield is the partner's own choice, and no part of the power.
    await gm.chooses('Tam Reyl feels Kira Dane’s pain', /Take 1 step/)
    await gm.settled()
    expect(await steps()).toEqual([2, 1])
    expect([(await sheet(kira)).hp <= 112, (await sheet(tam)).hp]).toEqual([true, 60])
    await undoesAtOnce(before)

    await turnOf('Kira Dane')
    await gm.click(/^Battle Strike, 1 of 1/)
    await gm.click('Roll', gm.dialog)
    await gm.rolls(/for Battle Strike/, 10)
    await gm.settled()
    // The 9 meets Reflex 19 only with Battle Strike's +1, and 31 is beyond the lightsaber without its dice.
    expect(await attack('Kira Dane', /^lightsaber/i, '9 31')).toBeLessThanOrEqual(4)
    expect(await sheet(vex)).toMatchObject({ hp: 59, step: 1 })

    await turnOf('Tam Reyl')
    expect(await attack('Tam Reyl', /^blaster pistol/i, '15 12')).toBeLessThanOrEqual(4)
    expect((await sheet(vex)).hp).toBe(47)
  })

  await test.step('round 2: Force Stun moves the partner by C10', async () => {
    await turnOf('Vex Orlo')
    const before = await everything()
    await gm.click(/^Force Stun, 1 of 1/)
    await gm.click('Kira Dane', gm.dialog)
    await gm.field('Type in every roll').check()
    await gm.click('Roll', gm.dialog)
    // 4 + 18 − 1 for Vex's step is 5 over Kira's Fortitude, and meets Tam's.
    await gm.rolls(/for Force Stun/, 4)
    await gm.chooses('Tam Reyl feels Kira Dane’s pain', /Take 2 steps/)
    await gm.settled()
    expect(await steps()).toEqual([2, 2])
    await expect(gm.log).toContainText('Through their Chain, Tam Reyl feels Kira Dane’s pain')
    await undoesAtOnce(before)

    await turnOf('Kira Dane')
    expect(await attack('Kira Dane', /^lightsaber/i, '2')).toBeLessThanOrEqual(4)
    await turnOf('Tam Reyl')
    expect(await attack('Tam Reyl', /^blaster pistol/i, '14 14')).toBeLessThanOrEqual(4)
    expect((await sheet(vex)).hp).toBe(33)
  })

  await test.step('round 3: the same power as an order, and the end of Vex', async () => {
    await turnOf('Vex Orlo')
    const inputs = await hands.during(async () => {
      await gm.page.keyboard.press('ControlOrMeta+k')
      await gm.dialog.getByRole('combobox').fill('vex force lightning kira')
      await expect(gm.dialog).toContainText('Vex Orlo uses Force Lightning on Kira Dane')
      await gm.page.keyboard.press('Enter')
    })
    expect(inputs).toBeLessThanOrEqual(3)
    await gm.chooses('Tam Reyl feels Kira Dane’s pain', /Take 1 step/)
    await gm.settled()
    expect(await steps()).toEqual([2, 1])

    await turnOf('Kira Dane')
    await attack('Kira Dane', /^lightsaber/i, '18 17')
    await turnOf('Tam Reyl')
    await attack('Tam Reyl', /^blaster pistol/i, '18 16')
    expect(await sheet(vex)).toMatchObject({ hp: 0, standing: 'unconscious' })
    expect(await gm.call('encounters.list')).toMatchObject([{ round: 3 }])
  })
})

test('F8 the GM builds a power from parts', async ({ gm }) => {
  await gm.newCampaign()
  await gm.go('Rules')
  await gm.main.getByRole('radio', { name: 'Powers' }).check()
  await gm.click('New', gm.main)
  await gm.field('Name').fill('Star Flare')
  await gm.submit('Create')
  await gm.click('Change…')
  await gm.field('Against').selectOption('Reflex')
  await gm.submit('Save')
  await gm.click('Add a part: On a success')
  await gm.field('Dice').fill('lots')
  await gm.click('Add', gm.dialog)
  await expect(gm.field('Dice')).toHaveAttribute('aria-invalid', 'true')
  await gm.field('Dice').fill('3d6')
  await gm.submit('Add')
  await gm.click('Add a part: Unleashed')
  await gm.field('Part').selectOption('A condition')
  await gm.field('Condition').selectOption('Blinded')
  await gm.submit('Add')
  await expect(gm.panel('On a success')).toContainText('3d6 damage')
  expect(
    (await gm.call('catalog.list', { kind: 'power' })).find(({ name }) => name === 'Star Flare').works,
  ).toMatchObject({
    defense: 'reflex',
    parts: [{ kind: 'damage', dice: '3d6' }],
    unleashed: [{ kind: 'condition', condition: 'blinded' }],
  })
})
