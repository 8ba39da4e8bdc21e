import { CLASS_NAMES } from '../../../src/main/rules/levels'
import { type Moves, noInput, type Picker } from './picker'

const TO_COME = 'planned OR ended_at IS NULL'

const scene = (any: Picker, where?: string) => ({ id: any.id('scenes', where) })

const contents = (any: Picker) =>
  any.of([
    () => ({ text: any.text() }),
    () => ({ people: [`character:${any.character()}`] }),
    () => ({ handouts: [`note:${any.id('notes')}`] }),
    () => ({ encounterId: any.id('encounters') }),
    () => ({ credits: any.int(1, 900), items: [{ name: any.name(), count: any.int(1, 3) }] }),
  ])()

const pursuit = (any: Picker) => ({
  id: any.character('party'),
  doing: any.name(),
  earns: any.int(0, 900),
  pays: any.int(0, 200),
  care: any.chance(),
  training: { kind: any.of(['skill', 'feat', 'talent'] as const), name: any.name() },
})

export const prepMoves: Moves = {
  'scenes.list': (any) => ({ sessionId: any.id('sessions') }),
  'scenes.get': (any) => scene(any),
  'scenes.atHand': noInput,
  'scenes.putOff': (any) => scene(any),
  'scenes.addFight': (any) => scene(any),
  'scenes.giveLoot': (any) => scene(any, 'credits AND NOT loot_given'),
  'scenes.create': (any) => ({ sessionId: any.id('sessions', TO_COME), title: any.name(), ...contents(any) }),
  'scenes.edit': (any) => ({ ...scene(any), ...contents(any) }),
  'scenes.move': (any) => ({
    ...scene(any),
    ...(any.chance() ? { place: any.int(0, 3) } : { sessionId: any.id('sessions', TO_COME) }),
  }),
  'scenes.tick': (any) => ({ ...scene(any), played: any.chance(0.7) }),
  'scenes.delete': (any) => scene(any),

  'downtime.get': noInput,
  'downtime.take': (any) => ({ length: `${any.int(1, 25)}d`, pursuits: [pursuit(any)] }),
  'downtime.resume': noInput,
  'downtime.breakOff': noInput,

  'xp.award': (any) => ({
    amount: any.int(1, 5000),
    reason: any.name(),
    ...(any.chance() && { ids: [any.character()] }),
  }),
  'characters.nextLevel': (any) => ({ id: any.character(), className: any.of(CLASS_NAMES) }),
  'points.spendDestiny': (any) => ({ id: any.character('destiny_points'), use: any.of(['miss', 'forcePoints']) }),
}
