import { newFight } from './fight'
import { SOLDIER } from './soldier'

/** A fight, with soldiers made to order and ways to read an attack before and after it. */
export function newSkirmish() {
  const game = newFight()
  const { play, send, sheet } = game
  let made = 0
  return {
    ...game,
    person: (differences = {}) =>
      play('characters.create', { name: `Soldier ${++made}`, ...SOLDIER, ...differences }).id,
    forecast(attackerId, weapon, targetId, terms = {}) {
      const given = { attackerId, weapon, targetIds: [targetId], cost: 'free', ...terms }
      const { modifier, defenses, damage } = send('attacks.make', given, { preview: true }).value
      return { bonus: modifier.total, defense: defenses[0].working.total, damage }
    },
    lost: (id) => sheet(id).maxHp - sheet(id).hp,
    conditions: (id) => sheet(id).effects.flatMap(({ condition, label }) => (condition ? label : [])),
  }
}
