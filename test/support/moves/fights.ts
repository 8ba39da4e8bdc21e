// Encounters, attacks, stations and ships' systems.
import { type Moves, noInput, type Picker } from './picker'

const OPEN = `status <> 'ended'`
const RUNNING = `status = 'running'`

const PLACED = 'position IS NOT NULL'

const station = (any: Picker) => any.of(['pilot', 'sensors', 'shields', 'engineer'])

const system = (any: Picker) => any.of(['bridge', 'engines', 'reactor', 'reactor', 'sensors', 'shields'])
const ofShip = (any: Picker) => ({ shipId: any.ship() })

export const fightsMoves: Moves = {
  'crew.post': (any) => ({ shipId: any.ship(), station: station(any), actorId: any.maybe(any.character, 0.8) ?? null }),

  'encounters.list': noInput,
  'encounters.get': (any) => ({ id: any.id('encounters') }),
  'encounters.create': (any) => ({ name: any.name(), withParty: any.chance(0.8), withShips: any.chance(0.2) }),
  'encounters.rename': (any) => ({ id: any.id('encounters'), name: any.name() }),
  'encounters.add': (any) => ({
    id: any.id('encounters', OPEN),
    actorIds: [any.actor()],
    copies: any.maybe(() => any.int(1, 3)),
    hidden: any.chance(0.2),
    together: any.chance(),
    alias: any.maybe(any.name, 0.2),
  }),
  'encounters.start': (any) => ({ id: any.id('encounters', `status = 'prepared'`) }),
  'encounters.next': (any) => ({ id: any.id('encounters', RUNNING) }),
  'encounters.wait': (any) => ({ id: any.id('encounters', RUNNING), how: any.of(['delaying', 'ready']) }),
  'encounters.end': (any) => ({
    id: any.id('encounters', RUNNING),
    xp: any.maybe(() => [{ id: any.character(), amount: any.int(0, 900) }]),
    loot: any.maybe(() => ({ credits: {} })),
  }),
  'encounters.reward': (any) => ({ id: any.id('encounters'), complication: any.chance(), halved: any.chance() }),
  'encounters.setGap': (any) => ({
    id: any.id('encounters', OPEN),
    squares: any.maybe(() => any.int(0, 40), 0.9) ?? null,
  }),
  'combatants.move': (any) => ({ id: any.id('combatants', PLACED), heading: any.of(['closer', 'away']) }),
  'combatants.setGap': (any) => ({ id: any.id('combatants', PLACED), squares: any.int(0, 40) }),
  'combatants.formSquad': (any) => ({
    id: any.id('combatants', `actor_id IN (SELECT id FROM actors WHERE listing = 'prepared')`),
  }),
  'combatants.leaveSquad': (any) => ({ id: any.id('combatants', 'squad IS NOT NULL') }),
  'combatants.markUses': (any) => ({
    id: any.id('combatants', `actor_id IN (SELECT id FROM actors WHERE talents LIKE '%Born Leader%')`),
    name: 'Born Leader',
    left: any.int(0, 1),
  }),
  'encounters.delete': (any) => ({ id: any.id('encounters') }),
  'combatants.stepIn': (any) => ({ id: any.id('combatants', 'waiting IS NOT NULL') }),
  'combatants.edit': (any) => ({
    id: any.id('combatants'),
    ...any.someOf({ alias: any.name(), initiative: any.int(1, 30) }),
  }),
  'combatants.unmask': (any) => ({ id: any.id('combatants', `alias <> ''`) }),
  'combatants.markAction': (any) => ({
    id: any.id('combatants'),
    action: any.of(['swift', 'move']),
    spent: any.chance(0.8),
  }),
  'attacks.arms': (any) => ({ actorId: any.actor() }),
  'attacks.make'(any) {
    const attacker = any.row('actors', `id = ${any.actor(`attacks <> '[]'`)}`)
    return {
      attackerId: attacker.id,
      weapon: any.of(JSON.parse(attacker.attacks)).name,
      targetIds: [any.actor(`id <> ${attacker.id} AND kind = '${attacker.kind}'`)],

      system: any.maybe(() => system(any), attacker.kind === 'ship' ? 0.8 : 0.05),
      modifier: any.maybe(() => 20),
      options: any.maybe(() => [any.of(['charge', 'twoWeapons', 'aim'])], 0.2),
      maneuver: any.maybe(() => any.of(['grab', 'grapple', 'disarm', 'coupDeGrace'] as const), 0.1),
      provokedIds: any.maybe(() => [any.character()], 0.2),
    }
  },

  'stations.get': ofShip,
  'stations.stunt': (any) => ({ ...ofShip(any), dc: 15 }),
  'stations.move': ofShip,
  'stations.sensors': ofShip,
  'stations.angle': (any) => ({ ...ofShip(any), towardId: any.maybe(any.ship) ?? null }),
  'stations.restoreShields': (any) => ({ shipId: any.ship('sr_lost > 0') }),
  'stations.setPower': (any) => ({
    ...ofShip(any),
    system: system(any),
    power: any.of(['disabled', 'attenuated', 'normal']),
    dc: 5,
  }),
  'stations.divert'(any) {
    const { ship_id: shipId, key } = any.row('ship_systems', `power = 'disabled' OR power = 'attenuated'`)
    return { shipId, from: key, to: system(any), applies: any.of(['sr', 'speed']), value: 5, dc: 5 }
  },
  'stations.juryRig'(any) {
    const { ship_id: shipId, key } = any.row('ship_systems', `power <> 'normal' OR hp_lost > 0`)
    return { shipId, system: key, dc: any.maybe(() => 5) }
  },

  'shipSystems.get': ofShip,
  'shipSystems.edit': (any) => ({
    ...ofShip(any),
    system: system(any),
    ...any.someOf({ size: 'Huge', reachable: true }),
  }),
  'shipSystems.holdReactor': (any) => ({
    shipId: any.row('effects', `kind = 'reactor'`).actor_id,
    actorId: any.character(),
  }),
  'shipSystems.repair': (any) => ({
    shipId: any.ship(`drive <> 'working'`),
    system: 'hyperdrive',
    dc: 5,
    takes: any.maybe(() => '1h'),
  }),
  'shipSystems.dock': (any) => ({ ...ofShip(any), takes: any.maybe(() => '1h') }),

  'skimming.get': (any) => ({ ...ofShip(any), targetId: any.maybe(any.ship) }),
  'skimming.getUnder': (any) => ({ ...ofShip(any), targetId: any.ship() }),
  'skimming.trench': (any) => ({ ...ofShip(any), maneuvering: any.chance() }),
  'skimming.pullOut': (any) => ({ shipId: any.row('effects', `kind IN ('trench', 'underShields')`).actor_id }),
  'skimming.tacticalFire': (any) => ({ ...ofShip(any), targetIds: [any.ship()], applies: 'attack', value: -2 }),

  'combatants.remove': (any) => ({ id: any.id('combatants') }),
}
