import { newParty } from './campaign'
import { DUELIST } from './fightCast'

/** The usual party, armed, with ways to start a fight in a fixed order and to read it. */
export function newFight() {
  const game = newParty()
  const { play, ana, ben } = game
  for (const id of [ana, ben]) play('characters.edit', { id, ...DUELIST })
  const foe = play('characters.create', { name: 'Vex', party: false, ...DUELIST, threshold: 20 }).id
  const view = (id) => play('encounters.get', { id })
  return {
    ...game,
    foe,
    view,
    /** They act in the order given. */
    start(...actorIds) {
      const { id } = play('encounters.create', { name: 'Fight' })
      play('encounters.add', { id, actorIds })
      for (const [index, row] of view(id).order.entries())
        play('combatants.edit', { id: row.id, initiative: 30 - 2 * index })
      play('encounters.start', { id })
      return id
    },
    next: (id, turns = 1, answers = {}) =>
      Array.from({ length: turns }, () => play('encounters.next', { id }, answers)),
    turn: (id) => view(id).order.find((row) => row.id === view(id).turnId)?.actor.name,
    names: (id) => view(id).order.map(({ actor }) => actor.name),
    attack: (attackerId, weapon, targetId, answers, more = {}) =>
      play('attacks.make', { attackerId, weapon, targetIds: [targetId].flat(), cost: 'free', ...more }, answers),
    now: () => play('clock.now', {}).at,
  }
}
