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

function vengeance(play: Play) {
  play('harm.slay', { id: chain(play).partnerId, killerId: chain(play).partnerId }, { C14: 'no' })
  return { id: play('table.owed', {}).findLast(({ action }) => action?.type === 'vengeance').action.id }
}

/** A leader's place in a new fight, whose sides are some way apart. */
function leader(play: Play): number {
  const sheet = { name: 'Leader', party: false, speed: 6, talents: ['Born Leader'] }
  const actorId = play('characters.create', sheet).id
  const { id } = play('encounters.create', { name: 'Standoff', withParty: false })
  const heroId = play('characters.create', { name: 'Hero', party: true }).id
  play('encounters.add', { id, actorIds: [actorId, heroId] })
  play('encounters.start', { id })
  play('encounters.setGap', { id, squares: 20 })
  return play('encounters.get', { id }).order.find(({ actor }) => actor.id === actorId)!.id
}

function spentPower(play: Play) {
  const actorId = chain(play).partnerId
  const catalogId = play('powers.get', { actorId }).suite[0].id
  play('characters.edit', { id: actorId, talents: ['Force Focus'] })
  play('powers.use', { actorId, catalogId }, { B8: 12 })
  return { actorId, catalogId }
}

/** A power that its user is keeping up. */
function grip(play: Play) {
  const actorId = chain(play).partnerId
  play('powers.setCopies', { actorId, kind: 'power', name: 'Force Grip', copies: 1 })
  const catalogId = play('powers.get', { actorId }).suite.find(({ name }) => name === 'Force Grip')!.id
  const targetId = play('characters.create', { name: 'Brute', party: false, maxHp: 200, threshold: 5 }).id
  play('powers.use', { actorId, catalogId, targetId }, { B8: 60 })
  return { effectId: play('powers.kept', { actorId })[0].id }
}

export const SCENES: Partial<Record<Name, (play: Play) => object>> = {
  'powers.focus': (play) => ({ actorId: spentPower(play).actorId }),
  'powers.restore': (play) => ({ actorId: spentPower(play).actorId }),
  'powers.regain': (play) => ({ ...spentPower(play), forcePoint: false }),
  'treatment.firstAid'(play) {
    const medic = { name: 'Medic', party: false, skills: [{ name: 'Treat Injury', printed: 10 }] }
    const patientId = play('characters.create', {
      name: 'Patient',
      party: false,
      maxHp: 30,
      threshold: 15,
      level: 4,
    }).id
    play('harm.hit', { targetIds: [patientId], amount: 10 })
    return { healerId: play('characters.create', medic).id, patientId }
  },
  'powers.keep': grip,
  'powers.release': grip,
  'combatants.move': (play) => ({ id: leader(play), heading: 'closer' }),
  'combatants.markUses': (play) => ({ id: leader(play), name: 'Born Leader', left: 0 }),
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
  'chains.avenge': vengeance,
  'chains.withholdAid'(play) {
    const { end, partnerId } = chain(play)
    play('harm.slay', { id: partnerId }, { C14: 'yes' })
    return { bondId: end.bondId, withheld: true }
  },
}
