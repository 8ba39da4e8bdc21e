import { eq } from 'drizzle-orm'
import { type Ctx, type Named, say, telling } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { actorRows, conditionRows, conditionsOf, needAlive, who } from '../../cast/actors'
import { stationCheck } from '../../cast/crew'
import { entry, restrict } from '../../campaign/log'
import { setDrive, type Ship, shipAt } from '../../cast/ships'
import { inTimeOf, nowOf, readLength } from '../../campaign/calendar'
import { passTime } from '../../campaign/clock'
import { inFight } from '../../cast/effects'
import { endBoostsFrom } from './power'
import { nameIn, systemIn, systemsOf, updateSystem } from './state'
import { shipSystems, type SystemKey } from './tables'
import { reactorCountdown } from './damage'
import { stalled, uncontrolled } from './states'

const repaired = entry<{ ship: Named; what: string; success: boolean }>('ship.repaired', {
  topic: 'harm',
  text: ({ ship, what, success }) => say`The repair of ${ship}’s ${what} ${success ? 'is done' : 'fails'}.`,
})

const docked = entry<{ ship: Named }>('ship.overhauled', {
  topic: 'harm',
  text: ({ ship }) => say`${ship} leaves dock as good as new.`,
})

/** A lasting repair by the ship's engineer, against a DC that the GM sets. */
export function repairInField(ctx: Ctx, ship: Ship, key: SystemKey | 'hyperdrive', dc: number): { success: boolean } {
  const system = key === 'hyperdrive' ? undefined : systemIn(ctx, ship, key)
  if (system ? !system.hpLost : ship.drive === 'working' && !ship.backupDamaged)
    throw new Refusal('That needs no repair.', 'system')
  if (system?.kind === 'shields' && system.destroyed)
    restrict(ctx, 'U9', ship.id, 'Shield generators can be replaced only in a dock.')
  const what = system ? nameIn(system) : 'hyperdrive'
  const request = {
    key: `repair:${ship.id}`,
    rule: system ? 'U4' : 'A8',
    skill: 'Mechanics',
    purpose: `to repair the ${what}`,
    dc,
  } as const
  const { success } = stationCheck(ctx, ship, 'engineer', request)
  if (success && !system) setDrive(ctx, ship, 'working')
  else repaired(ctx, { ship: who(ship), what, success })
  if (success && system) updateSystem(ctx, system, { hpLost: 0, rigged: 0 })
  if (success && system?.kind === 'reactor') reactorCountdown.end(ctx, ship)
  return { success }
}

export function repairInDock(ctx: Ctx, ship: Ship): void {
  for (const { key } of systemsOf(ctx, ship)) endBoostsFrom(ctx, ship, key)
  ctx.db.update(shipSystems).set({ hpLost: 0, rigged: 0, power: 'normal' }).where(eq(shipSystems.shipId, ship.id)).run()
  for (const { id } of conditionsOf(ctx, ship)) conditionRows.remove(ctx, id)
  for (const trouble of [reactorCountdown, stalled, uncontrolled]) trouble.end(ctx, ship)
  actorRows.update(ctx, ship.id, { hpLost: 0, srLost: 0, step: 0 })
  setDrive(ctx, ship, 'working')
  docked(ctx, { ship: who(ship) })
}

/** Lets the time for a repair pass, and then does it, unless something broke in or the ship was lost meanwhile. */
export function afterWork<T>(
  ctx: Ctx,
  shipId: number,
  takes: string | number | undefined,
  finish: (ship: Ship) => T,
): T | null {
  const ship = needAlive(shipAt(ctx, shipId, 'shipId'))
  const { party, name } = ship
  if (takes !== undefined && inFight(ctx, shipId))
    restrict(ctx, 'S5', shipId, `${name} is in a fight, with no time for a lasting repair.`)
  const until = nowOf(ctx, ship) + (takes === undefined ? 0 : readLength(ctx, takes, 'takes'))
  if (inTimeOf(ctx, ship, () => passTime(ctx, until)) < until || shipAt(ctx, shipId).slain) return null
  return telling(ctx, { secret: !party }, () => finish(shipAt(ctx, shipId)))
}
