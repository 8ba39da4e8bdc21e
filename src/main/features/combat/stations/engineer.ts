import { z } from 'zod'
import { command, input, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import type { RuleId } from '../../../rules/ruleIds'
import { JURY_RIG_DC, POWER_LEVELS } from '../../../rules/stations'
import { signed } from '../../../rules/words'
import { restrict } from '../../campaign/log'
import { setDrive } from '../../cast/ships'
import { boosted, endBoostsFrom, nameIn, type ShipSystem, systemIn, systemKeyInput, updateSystem } from '../shipSystems'
import { attempt, fitShip } from './act'
import { bonusTarget, modifierFor, targetText } from '../../cast/modifiers'

export const dcInput = input.whole(0, 200)

const mechanics = (rule: RuleId, dc: number) => ({ rule, skill: 'Mechanics', dc })

/** The ship flies and holds its air without these. */
export const isNoncritical = ({ kind }: ShipSystem): boolean => kind === 'sensors' || kind === 'weapon'

export const isImpaired = ({ level }: ShipSystem): boolean => level === 'disabled' || level === 'attenuated'

export const engineerApi = {
  /** S4: disables, attenuates or restores a system. Restoring one ends the boost that it fed. */
  'stations.setPower': command(
    'Engineer',
    { shipId: input.id, system: systemKeyInput, power: z.enum(['disabled', 'attenuated', 'normal']), dc: dcInput },
    (ctx, { shipId, power, dc, ...given }) => {
      const ship = fitShip(ctx, shipId)
      const system = systemIn(ctx, ship, given.system)
      if (system.destroyed) throw new Refusal('That system is destroyed. Jury-rig or repair it.', 'system')
      if (system.power === power) throw new Refusal(`It is already ${power}.`, 'power')
      const verb = { disabled: 'disable', attenuated: 'attenuate', normal: 'restore' }[power]
      const { success } = attempt(ctx, ship, {
        station: 'engineer',
        cost: 'move',
        deed: say`${verb} the ${nameIn(system)}`,
        check: mechanics('S4', dc),
      })
      if (success && (power === 'normal' || system.donor)) endBoostsFrom(ctx, ship, system.key)
      if (success) updateSystem(ctx, system, { power, rigged: 0 })
      return { success }
    },
  ),

  'stations.divert': command(
    'Engineer',
    {
      shipId: input.id,
      from: systemKeyInput,
      to: systemKeyInput,
      applies: bonusTarget,
      value: input.modifier,
      dc: dcInput,
    },
    (ctx, { shipId, applies, value, dc, ...given }) => {
      const ship = fitShip(ctx, shipId)
      const donor = systemIn(ctx, ship, given.from, 'from')
      const system = systemIn(ctx, ship, given.to, 'to')
      if (donor.destroyed || !isImpaired(donor))
        throw new Refusal('Power can come only from a system that is disabled or attenuated.', 'from')
      if (system.destroyed || system.level !== 'normal')
        throw new Refusal('Only a system that works normally can be boosted.', 'to')
      const deed = say`divert power from the ${nameIn(donor)} to the ${nameIn(system)}, for ${signed(value)} to ${targetText(applies)}`
      const { success } = attempt(ctx, ship, { station: 'engineer', cost: 'move', deed, check: mechanics('S4', dc) })
      if (!success) return { success }
      // A donor feeds one boost at a time.
      endBoostsFrom(ctx, ship, donor.key)
      const aboutId = updateSystem(ctx, system, { power: 'boosted', donor: donor.key })
      const modifier = modifierFor(applies, value)
      if (system.kind === 'weapon' && (applies === 'attack' || applies === 'damage'))
        modifier.when = { weapon: system.name }
      boosted.begin(ctx, ship, { label: `Boosted ${nameIn(system)}`, aboutId, modifier })
      return { success }
    },
  ),

  /** S5: with no DC it is the quick rig, which brings a noncritical system back to normal. */
  'stations.juryRig': command(
    'Jury-rig',
    { shipId: input.id, system: z.union([z.literal('hyperdrive'), systemKeyInput]), dc: dcInput.optional() },
    (ctx, { shipId, dc, ...given }) => {
      const ship = fitShip(ctx, shipId)
      const system = given.system === 'hyperdrive' ? undefined : systemIn(ctx, ship, given.system)
      if (system ? !isImpaired(system) : ship.drive !== 'damaged')
        throw new Refusal('That needs no jury-rig.', 'system')
      const quick = dc === undefined
      if (quick && !(system && isNoncritical(system)))
        throw new Refusal('That system is critical, and takes a full round.', 'system')
      if (system?.kind === 'shields' && system.destroyed)
        restrict(ctx, 'U9', shipId, 'Shield generators can be replaced only in a dock.')
      const deed = say`jury-rig the ${system ? nameIn(system) : 'hyperdrive'}`
      const { success } = attempt(ctx, ship, {
        station: 'engineer',
        cost: quick ? 'move' : 'full',
        deed,
        check: mechanics('S5', dc ?? JURY_RIG_DC),
      })
      if (success && !system) setDrive(ctx, ship, 'rigged')
      if (success && system) {
        endBoostsFrom(ctx, ship, system.key)
        updateSystem(ctx, system, { rigged: quick ? POWER_LEVELS.indexOf('normal') : system.rigged + 1 })
      }
      return { success }
    },
  ),
}
