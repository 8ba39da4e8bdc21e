import { eq } from 'drizzle-orm'
import { capitalize } from 'es-toolkit'
import { type Ctx, event, input, type ReadCtx } from '../../../core'
import { BLINDED, SYSTEM_KINDS, systemHp, type SystemKind } from '../../../rules/capitalShips'
import { HELPLESS } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { angledShields, POWER_LEVELS, type PowerLevel } from '../../../rules/stations'
import { work } from '../../../rules/working'
import { param, prepared, records } from '../../../store'
import { type Actor } from '../../cast/actors'
import { releaseReferences, state } from '../../cast/effects'
import { shipSystems, type SystemKey } from './tables'
import { linesOf, modifiersTo, shieldCharge } from '../../cast/modifiers'
import { angled, stalled, underShields } from './states'

type Row = typeof shipSystems.$inferSelect

export interface ShipSystem extends Omit<Row, 'id' | 'reachable'> {
  id?: number
  name: string
  kind: SystemKind | 'weapon'
  reachable: boolean
  destroyed: boolean
  /** How well it works now, after damage and any jury-rig. */
  level: PowerLevel
}

const rows = records(shipSystems, 'system')

/** S4: power diverted to a system, for a modifier that the GM chooses. */
export const boosted = state('boost', { name: 'Boost', rule: 'S4', about: { rows, whenDeleted: 'ends' } })

export const systemKeyInput = input.line.transform((key) => key as SystemKey)

/** A ship has hit another's shields (U1), or the wall of a trench or canyon (U3). */
export const crashing = event<{ ship: Actor; into?: Actor; what: 'shields' | 'trench' }>('crashing')

const ofShip = prepared((db) =>
  db
    .select()
    .from(shipSystems)
    .where(eq(shipSystems.shipId, param('id'))),
)

const USUAL = {
  size: 'Colossal',
  maxHp: null,
  hpLost: 0,
  reachable: null,
  power: 'normal',
  donor: null,
  rigged: 0,
  crewIds: null,
} as const

export function systemsOf(ctx: ReadCtx, ship: Actor): ShipSystem[] {
  const stored = ofShip(ctx.db).all({ id: ship.id })
  return [...SYSTEM_KINDS, ...ship.attacks.map(({ name }) => `weapon:${name}` as const)].map((key) => {
    const row = stored.find((each) => each.key === key) ?? { ...USUAL, shipId: ship.id, key }
    const kind = SYSTEM_KINDS.find((each) => each === key) ?? 'weapon'
    const maxHp = kind === 'weapon' || ship.maxHp === null ? row.maxHp : systemHp(kind, ship.maxHp)
    const destroyed = maxHp !== null && row.hpLost >= maxHp
    const steps = POWER_LEVELS.indexOf(destroyed ? 'disabled' : row.power)
    const level = POWER_LEVELS[Math.max(steps, Math.min(steps + row.rigged, POWER_LEVELS.indexOf('normal')))]!
    const name = kind === 'weapon' ? key.slice('weapon:'.length) : capitalize(kind)
    return { ...row, kind, name, maxHp, destroyed, level, reachable: row.reachable ?? kind !== 'reactor' }
  })
}

export function systemIn(ctx: ReadCtx, ship: Actor, key: SystemKey, field = 'system'): ShipSystem {
  const system = systemsOf(ctx, ship).find((each) => each.key === key)
  if (!system) throw new Refusal(`${ship.name} has no such system.`, field)
  return system
}

/** Returns the id of its row. */
export function updateSystem(ctx: Ctx, { shipId, key }: ShipSystem, changes: Partial<Row>): number {
  const stored = ofShip(ctx.db)
    .all({ id: shipId })
    .find((each) => each.key === key)
  if (!stored) return rows.add(ctx, { shipId, key, ...changes })
  rows.update(ctx, stored.id, changes)
  return stored.id
}

export function copySystems(ctx: Ctx, { original, copy }: { original: Actor; copy: Actor }): void {
  for (const { key, size, maxHp, reachable } of ofShip(ctx.db).all({ id: original.id })) {
    rows.add(ctx, { shipId: copy.id, key, size, maxHp, reachable })
  }
}

/** An attenuated system gives half of what it should. */
export const output = (level: PowerLevel, full: number): number =>
  level === 'disabled' ? 0 : level === 'attenuated' ? Math.floor(full / 2) : full

/** B1, S4 and U6. Null where the sheet gives no speed. */
export function speedOf(ctx: ReadCtx, ship: Actor): number | null {
  if (ship.speed === null) return null
  if (ship.step === HELPLESS || stalled.has(ctx, ship)) return 0
  const engines = systemIn(ctx, ship, 'engines')
  if (engines.destroyed && !engines.rigged) return 1
  const bonus = work(linesOf(modifiersTo(ctx, 'speed', { actor: ship }))).total
  const speed = Math.max(0, output(engines.level, ship.speed + bonus))
  return ship.step === HELPLESS - 1 ? Math.floor(speed / 2) : speed
}

/** U8. */
const isBlinded = (ctx: ReadCtx, ship: Actor): boolean => {
  const { destroyed, rigged } = systemIn(ctx, ship, 'sensors')
  return destroyed && !rigged
}

export const sensorsIntelligence = (ctx: ReadCtx, ship: Actor, score: number): number =>
  isBlinded(ctx, ship) ? Math.min(score, BLINDED.intelligence) : score

export const isUnder = (ctx: ReadCtx, craft: Actor, ship: Actor): boolean => underShields.has(ctx, craft, ship)

/** S3, S4, U2 and U9: the shield rating that meets a given attacker. */
export function shieldsFacing(ctx: ReadCtx, { target, attacker }: { target: Actor; attacker?: Actor }): number[] {
  const charge = shieldCharge(ctx, target)
  if (target.kind !== 'ship' || !charge) return [charge]
  if (attacker && isUnder(ctx, attacker, target)) return [0]
  const powered = output(systemIn(ctx, target, 'shields').level, charge)
  const angle = angled.first(ctx, target)
  return [angle ? angledShields(powered, angle.aboutId === attacker?.id) : powered]
}

/** A system's name as it stands in a sentence. */
export const nameIn = ({ kind, name }: ShipSystem): string =>
  kind === 'weapon' ? name : kind === 'shields' ? 'shield generators' : kind

export function keepWeaponSystem(
  ctx: Ctx,
  { actorId, from, to }: { actorId: number; from: SystemKey; to: SystemKey },
): void {
  const stored = ofShip(ctx.db).all({ id: actorId })
  for (const { id } of stored.filter(({ key }) => key === to)) {
    releaseReferences(ctx, rows, id)
    rows.remove(ctx, id)
  }
  for (const { id, key, donor } of stored)
    rows.update(ctx, id, { key: key === from ? to : undefined, donor: donor === from ? to : undefined })
}
