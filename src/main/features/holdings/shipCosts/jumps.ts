// What a jump costs, and what the planner says that it will.
import { sumBy } from 'es-toolkit'
import type { Ctx, ReadCtx } from '../../../core'
import { dayOf, type Instant } from '../../../rules/time'
import { count } from '../../../rules/words'
import { nowOf } from '../../campaign/calendar'
import { settingsOf } from '../../campaign/settings'
import type { Actor } from '../../cast/actors'
import { payerFor, shortfall } from '../credits'
import { priceOf } from '../prices'
import { countDays } from './days'
import { buyFuel, fuelUnitPrice, jumpsToMaintenance, storesLeft, storesPrice, updateUpkeep, upkeepOf } from './upkeep'

/** E3, E4, E6: a jump gives up the ship's berth, burns a unit of fuel, and brings maintenance nearer. */
export function chargeJump(ctx: Ctx, ship: Actor): void {
  if (!ship.party) return
  const { fuelCosts, maintenance } = settingsOf(ctx)
  countDays(ctx, ship, ctx.telling.at ?? nowOf(ctx, ship))
  const { jumps, berth } = upkeepOf(ctx, ship)
  if (maintenance) updateUpkeep(ctx, ship, { jumps: jumps + 1 })
  if (berth !== 'docked') updateUpkeep(ctx, ship, { berth: 'docked' })
  if (fuelCosts) buyFuel(ctx, ship, 1)
}

/** A trip's cost, by the costs that are switched on; null if none is. */
export function tripCost(
  ctx: ReadCtx,
  ship: Actor,
  { jumps, from, to }: { jumps: number; from: Instant; to: Instant },
) {
  if (!ship.party) return null
  const { fuelCosts, consumables, maintenance } = settingsOf(ctx)
  const upkeep = upkeepOf(ctx, ship)
  // E5: stores are eaten at each midnight on the way.
  const days = dayOf(to) - dayOf(from)
  const lines: { what: string; amount: number }[] = []
  const warnings: string[] = []
  if (fuelCosts) lines.push({ what: `fuel for ${count(jumps, 'jump')}`, amount: fuelUnitPrice(ctx, ship) * jumps })
  if (consumables && days) {
    lines.push({ what: `stores for ${count(days, 'day')}`, amount: storesPrice(ctx, ship, days) })
    const left = storesLeft(upkeep)
    if (left < days) warnings.push(`${ship.name} has stores for ${count(left, 'day')}, and this trip takes ${days}.`)
  }
  if (maintenance && jumpsToMaintenance(ctx, upkeep) <= jumps) {
    lines.push({ what: 'maintenance', amount: priceOf(ctx, 'maintenance') })
    if (jumpsToMaintenance(ctx, upkeep) < jumps) warnings.push(`${ship.name} would be jumping overdue for maintenance.`)
  }
  if (!lines.length) return null
  const total = sumBy(lines, ({ amount }) => amount)
  const payer = payerFor(ctx, ship)
  const short = payer !== undefined && shortfall(ctx, payer, total, nowOf(ctx, ship))
  return { total, lines, warnings: short ? [...warnings, short] : warnings }
}
