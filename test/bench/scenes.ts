// What random play seldom reaches in a large campaign. Each sets its scene, and gives its procedure's input.
import type { Play } from '../../src/main/sample/script'
import { CRUISER, FIGHTER } from '../support/fightCast'
import type { Name } from '../support/player'

function chain(play: Play) {
  const [actorId, partnerId] = ['Surge', 'Farseeing'].map((name) => {
    const { id } = play('characters.create', { name: 'Adept', party: false, abilities: { wis: 14 }, level: 4 })
    play('points.adjust', { id, pool: 'destiny', by: 1 })
    play('powers.setCopies', { actorId: id, kind: 'power', name, copies: 1 })
    return id
  })
  const bondId = play('bonds.create', { firstId: actorId, secondId: partnerId, chain: true }).id
  return { end: { bondId, actorId }, partnerId }
}

export const SCENES: Partial<Record<Name, (play: Play) => object>> = {
  'shipSystems.holdReactor'(play) {
    const [attackerId, shipId] = [FIGHTER, CRUISER].map(
      (ship) => play('ships.create', { ...ship, name: 'Hulk', sr: 0, party: false }).id,
    )
    const shot = { attackerId, weapon: 'Torpedoes', targetIds: [shipId], system: 'reactor' }
    play('attacks.make', shot, { attack: 60, damage: 180 })
    return { shipId, actorId: chain(play).partnerId }
  },
  'chains.usePower'(play) {
    const { end, partnerId } = chain(play)
    const [payWithId, catalogId] = [end.actorId, partnerId].map(
      (actorId) => play('powers.get', { actorId }).suite[0].id,
    )
    return { ...end, catalogId, payWithId }
  },
  'chains.learn': (play) => ({ ...chain(play).end, lesson: 'power', names: ['Farseeing'], takes: '2d' }),
  'chains.avenge'(play) {
    play('harm.slay', { id: chain(play).partnerId, killerId: chain(play).partnerId }, { C14: 'no' })
    return { id: play('table.owed', {}).findLast(({ action }) => action?.type === 'vengeance').action.id }
  },
}
