// Systems, ships, nav data and trips.
import { REGIONS } from '../../../src/main/rules/regions'
import type { Chance } from '../chance'
import { groupsMoves } from './groups'
import { listing } from './people'
import { type Moves, noInput, type Picker } from './picker'

/** For `any.ship`: one that is neither on a trip nor in a hangar. */
export const AT_REST = 'aboard_id IS NULL AND id NOT IN (SELECT ship_id FROM trips WHERE due_at IS NOT NULL)'

export const newSystem = (any: Chance) => ({
  name: any.name(),
  region: any.of(REGIONS),
  grid: any.maybe(() => `${String.fromCharCode(any.int(65, 90))}-${any.int(1, 24)}`),
})

export const shipSheet = (any: Chance) => ({
  name: any.name(),
  size: any.of(['Huge', 'Gargantuan', 'Colossal', 'Frigate']),
  maxHp: any.int(60, 400),
  threshold: any.int(40, 120),
  sr: any.of([0, 10, 25]),
  hyperdrive: any.of([0.5, 1, 1, 2]),
  backup: any.of([null, 10]),
  navicomputer: any.chance(0.8),
  abilities: { str: any.int(30, 60), dex: any.int(10, 22), int: any.int(12, 20) },
})

const covers = (any: Picker) =>
  any.of([
    { scope: 'galaxy' },
    { scope: 'lane', laneId: any.id('lanes') },
    { scope: 'regions', regions: any.times(1, 3, () => any.of(REGIONS)) },
    { scope: 'route', fromId: any.system(), toId: any.system() },
  ])

const leg = (any: Picker) => ({
  shipId: any.ship(AT_REST),
  fromId: any.maybe(any.system, 0.2),
  toId: any.system(),
  astrogatorId: any.maybe(any.character, 0.8),
  aidIds: any.maybe(() => [any.character()], 0.2),
  onward: any.maybe(() => [{ toId: any.system() }], 0.2),
  rounds: any.maybe(() => any.int(5, 10)),
  began: any.maybe(() => `-${any.span()}`, 0.1),
})

export const travelMoves: Moves = {
  ...groupsMoves,

  'atlas.chart': noInput,
  'atlas.hidden': noInput,
  'lanes.find': (any) => ({ search: any.search() }),
  'lanes.get': (any) => ({ id: any.id('lanes') }),
  'lanes.route': (any) => ({ fromId: any.system(), toId: any.system() }),
  'lanes.create': (any) => ({ name: any.name(), systemIds: any.times(2, 6, () => any.system()) }),
  'lanes.edit': (any) => ({ id: any.id('lanes'), ...any.someOf({ name: any.name(), hidden: any.chance(0.2) }) }),
  'systems.get': (any) => ({ id: any.system() }),
  'systems.edit': (any) => ({ id: any.system(), ...any.someOf({ ...newSystem(any), hidden: any.chance(0.2) }) }),
  'systems.find': (any) => ({ search: any.search() }),
  'systems.create': (any) => ({ ...newSystem(any), secret: any.chance(0.2) }),
  'systems.delete': (any) => ({
    id: any.system(any.of(['true', 'id IN (SELECT to_id FROM trips)', 'id IN (SELECT system_id FROM ships)'])),
  }),
  'lanes.delete': (any) => ({ id: any.id('lanes') }),

  'ships.list': listing,
  'ships.party': noInput,
  'ships.get': (any) => ({ id: any.ship() }),
  'ships.create': (any) => ({
    ...any.of([shipSheet(any), { name: any.name() }]),
    party: any.chance(0.2),
    systemId: any.maybe(any.system, 0.8),
  }),
  'ships.edit': (any) => ({ id: any.ship(), ...any.someOf(shipSheet(any)) }),
  'ships.place': (any) => ({ id: any.ship(), systemId: any.system() }),
  'ships.board': (any) => ({ shipId: any.ship(), ids: any.times(1, 3, () => any.actor()) }),
  'ships.disembark': (any) => ({ id: any.actor('aboard_id IS NOT NULL') }),
  'ships.setDrive': (any) => ({ id: any.ship(), drive: any.of(['working', 'damaged', 'rigged']) }),
  'ships.engageBackup': (any) => ({ id: any.ship('backup IS NOT NULL'), engaged: any.chance() }),

  'navData.list': (any) => any.of([{}, { everyone: true }, { shipId: any.ship() }]),
  'navData.add': (any) => ({ shipId: any.ship(), covers: covers(any), date: any.maybe(() => `-${any.span()}`) }),
  'navData.coverage': (any) => ({ shipId: any.ship(), systemId: any.system() }),
  'navData.refresh': (any) => ({ id: any.id('nav_data'), price: any.maybe(() => any.int(50, 900)) }),
  'navData.copy': (any) => ({ id: any.id('nav_data'), toShipId: any.ship() }),
  'navData.delete': (any) => ({ id: any.id('nav_data') }),

  'trips.astrogators': (any) => ({ shipId: any.ship() }),
  'trips.list': (any) => ({ shipId: any.ship() }),
  'trips.plan': leg,
  'trips.jump': leg,
  'trips.whereWas': (any) => ({ shipId: any.ship(), date: `-${any.span()}` }),
  'trips.dropOut': (any) => ({ id: any.id('trips', 'due_at IS NOT NULL') }),
  'trips.overrule': (any) => ({
    id: any.id('trips', 'due_at IS NOT NULL'),
    arrives: `+${any.span()}`,
    toId: any.maybe(any.system),
  }),
  'trips.dropCourse': (any) => ({ shipId: any.id('ships', `course != '[]'`) }),

  'map.ships': (any) => ({ afar: any.chance() }),
  'map.trails': (any) => ({ shipId: any.maybe(any.ship) }),
  'map.shipsAt': (any) => ({ systemId: any.system() }),
}
