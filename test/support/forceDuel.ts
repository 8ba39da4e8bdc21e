// A scene for trying Force powers, in which every roll is called out.
import { newCampaign } from './campaign'

const ADEPT = {
  level: 6,
  maxHp: 100,
  threshold: 25,
  reflex: 20,
  fortitude: 18,
  will: 20,
  baseAttack: 4,
  speed: 6,
  abilities: { str: 14, dex: 10, con: 10, int: 10, wis: 18, cha: 10 },
  skills: ['Use the Force', 'Jump', 'Stealth', 'Initiative'].map((name) => ({ name, printed: 10 })),
  attacks: [
    { name: 'Lightsaber', kind: 'melee', bonus: 10, damage: '2d8' },
    { name: 'Blaster pistol', kind: 'ranged', bonus: 10, damage: '3d6' },
  ],
}

/** Ana and Ben are of the party, and Vex is not. All three have the same numbers. */
export function newDuel() {
  const game = newCampaign()
  const { play } = game
  const add = (name, more = {}) => play('characters.create', { name, ...ADEPT, ...more }).id
  const ana = add('Ana')
  const ben = add('Ben')
  const vex = add('Vex', { party: false, heroic: true })
  const sheet = (id) => play('characters.get', { id })
  const know = (actorId, name, copies = 9) =>
    play('powers.setCopies', { actorId, kind: 'power', name, copies }).catalogId
  let fightId
  return {
    ...game,
    ana,
    ben,
    vex,
    add,
    sheet,
    know,
    edit: (id, changes) => play('characters.edit', { id, ...changes }),
    /** Uses a power with that check. `more` is further input. */
    use: (actorId, name, check, more = {}, answers = {}) =>
      play(
        'powers.use',
        { actorId, catalogId: know(actorId, name), ...more },
        { [`B8:${actorId}`]: check, ...answers },
      ),
    /** Hit points lost, and the step. */
    harm: (id) => [sheet(id).maxHp - sheet(id).hp, sheet(id).step],
    labels: (id) => sheet(id).effects.map(({ label }) => label),
    defense: (id, name) => sheet(id).current[name].total,
    skill: (id, name) => sheet(id).skills.find(({ skill }) => skill.name === name).working.total,
    forcePoints: (id) => sheet(id).points.force.left,
    kept: (actorId) => play('powers.kept', { actorId }),
    /** Starts a fight in this order. */
    fight(...actorIds) {
      fightId = play('encounters.create', { name: 'Duel' }).id
      play('encounters.add', { id: fightId, actorIds })
      const { order } = play('encounters.get', { id: fightId })
      for (const { id, actor } of order) play('combatants.edit', { id, initiative: 30 - actorIds.indexOf(actor.id) })
      play('encounters.start', { id: fightId })
    },
    next: (answers = {}) => play('encounters.next', { id: fightId }, answers),
  }
}
