// Collisions, ships' builds, and ready-made ships and foes.
import { type Moves, noInput, type Picker } from './picker'

const preset = (any: Picker) => any.of(['interceptor', 'freighter', 'corvette', 'trooper', 'duelist', 'beast'])

function course(any: Picker) {
  const [shipId, targetId] = any.two(any.ship)
  return { shipId, targetId, heading: any.of(['headOn', 'across', 'sameWay'] as const) }
}

export const shipyardMoves: Moves = {
  'collisions.forecast': course,
  'collisions.collide': (any) =>
    any.chance(0.5) ? course(any) : { shipId: any.ship(), hazard: { size: 'Large', strength: any.int(10, 40) } },
  'collisions.ram': (any) => ({
    ...course(any),
    strike: any.of(['glancing', 'glancing', 'full', 'kamikaze']),
    moved: any.int(0, 12),
  }),
  'collisions.control': (any) => ({ shipId: any.ship() }),
  'collisions.loseControl': (any) => ({ shipId: any.ship() }),
  'collisions.regainControl': (any) => ({
    shipId: any.ship(`id IN (SELECT actor_id FROM effects WHERE kind = 'uncontrolled')`),
  }),

  'shipyard.build': (any) => ({ id: any.ship() }),
  'shipyard.price': (any) => ({ id: any.ship(), baseCost: any.int(100, 9000) }),
  'presets.list': noInput,
  'presets.add': (any) => ({ key: preset(any) }),
  'presets.enlist': (any) => ({
    encounterId: any.id('encounters', `status <> 'ended'`),
    key: preset(any),
    copies: any.int(1, 3),
    hidden: any.chance(0.2),
  }),
}
