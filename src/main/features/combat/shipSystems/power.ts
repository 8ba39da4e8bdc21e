// S4 and S5: power moved between systems, and jury-rigs.
import { type Ctx, type Named, say } from '../../../core'
import { type Actor, who } from '../../cast/actors'
import { endEffects } from '../../cast/effects'
import { entry } from '../../campaign/log'
import { setDrive, shipAt } from '../../cast/ships'
import { tripUnderWay } from '../../travel/trips'
import { boosted, nameIn, type ShipSystem, systemsOf, updateSystem } from './state'
import type { SystemKey } from './tables'

const rigFailed = entry<{ ship: Named; system: string }>('system.rigFailed', {
  topic: 'fight',
  text: ({ ship, system }) => say`The jury-rig on ${ship}’s ${system} fails.`,
})

const boostEnded = entry<{ ship: Named; system: string }>('system.boostEnded', {
  topic: 'fight',
  text: ({ ship, system }) => say`The boost to ${ship}’s ${system} ends.`,
})

export function failRig(ctx: Ctx, ship: Actor, system: ShipSystem): void {
  if (!system.rigged) return
  updateSystem(ctx, system, { rigged: 0 })
  rigFailed(ctx, { ship: who(ship), system: nameIn(system) })
}

/** Ends each boost that a system feeds or enjoys. */
export function endBoostsFrom(ctx: Ctx, ship: Actor, key: SystemKey): void {
  for (const system of systemsOf(ctx, ship)) {
    if (!system.donor || (system.donor !== key && system.key !== key)) continue
    updateSystem(ctx, system, { power: 'normal', donor: null })
    if (system.id) endEffects(ctx, boosted.about(ctx, { id: system.id }))
    boostEnded(ctx, { ship: who(ship), system: nameIn(system) })
  }
}

/** Jury-rigs fail with the encounter. A rigged drive holds for a jump that has already begun. */
export function lapseRigs(ctx: Ctx, actor: Actor): void {
  if (actor.kind !== 'ship') return
  for (const system of systemsOf(ctx, actor)) failRig(ctx, actor, system)
  const ship = shipAt(ctx, actor.id)
  if (ship.drive !== 'rigged' || tripUnderWay(ctx, ship)) return
  rigFailed(ctx, { ship: who(ship), system: 'hyperdrive' })
  setDrive(ctx, ship, 'damaged')
}
