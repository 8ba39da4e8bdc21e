// A ship's stores, fuel and maintenance.
import { type Ctx, type Named, type ReadCtx, say, telling } from '../../../core'
import { creditsText, fuelPrice } from '../../../rules/credits'
import { count } from '../../../rules/words'
import { records } from '../../../store'
import { entry } from '../../campaign/log'
import type { Owed } from '../../campaign/owed'
import { settingsOf } from '../../campaign/settings'
import { aboard, type Actor, theParty, who } from '../../cast/actors'
import { shipAt } from '../../cast/ships'
import { payPrice } from '../credits'
import { priceOf } from '../prices'
import { shipUpkeep, USUAL_STORES } from './tables'

const upkeepRows = records(shipUpkeep, 'ship')

export type Upkeep = typeof shipUpkeep.$inferSelect

const UNTOUCHED = {
  counting: false,
  countedTo: null,
  storesDays: USUAL_STORES,
  daysUsed: 0,
  jumps: 0,
  berth: 'docked',
} as const

export const upkeepOf = (ctx: ReadCtx, { id }: Actor): Upkeep => upkeepRows.find(ctx, id) ?? { id, ...UNTOUCHED }

export function updateUpkeep(ctx: Ctx, { id }: Actor, changes: Partial<Upkeep>): void {
  if (upkeepRows.find(ctx, id)) upkeepRows.update(ctx, id, changes)
  else upkeepRows.add(ctx, { id, ...changes })
}

export const storesLeft = ({ storesDays, daysUsed }: Upkeep): number => Math.max(0, storesDays - daysUsed)

/** E5: those aboard who eat, or its crew if that is more. */
function mouthsAboard(ctx: ReadCtx, ship: Actor): number {
  const eating = aboard(ctx, ship).filter(({ nature, slain }) => !slain && (nature === 'living' || nature === 'beast'))
  return Math.max(1, eating.length, shipAt(ctx, ship.id).complement ?? 0)
}

export const storesPrice = (ctx: ReadCtx, ship: Actor, days: number): number =>
  priceOf(ctx, 'stores') * mouthsAboard(ctx, ship) * days

export const fuelUnitPrice = (ctx: ReadCtx, ship: Actor): number => fuelPrice(priceOf(ctx, 'fuel'), ship.size)

export const jumpsToMaintenance = (ctx: ReadCtx, { jumps }: Upkeep): number => priceOf(ctx, 'maintenanceJumps') - jumps

export const buyFuel = (ctx: Ctx, ship: Actor, units: number): void =>
  payPrice(ctx, fuelUnitPrice(ctx, ship) * units, { holder: ship, reason: `${count(units, 'unit')} of fuel` })

const seenTo = entry<{ ship: Named; deed: 'restocked' | 'serviced'; price: number }>('ship.seenTo', {
  topic: 'credits',
  text: ({ ship, deed, price }) => say`${ship} is ${deed}${price > 0 && ` for ${creditsText(price)}`}.`,
})

function seeTo(ctx: Ctx, ship: Actor, deed: 'restocked' | 'serviced', reason: string, price: number): void {
  const tell = () => void seenTo(ctx, { ship: who(ship), deed, price })
  if (price) payPrice(ctx, price, { holder: ship, reason, asks: 'always', tell })
  else telling(ctx, { secret: !ship.party }, tell)
}

export function restock(ctx: Ctx, ship: Actor, price = storesPrice(ctx, ship, upkeepOf(ctx, ship).daysUsed)): void {
  updateUpkeep(ctx, ship, { daysUsed: 0 })
  seeTo(ctx, ship, 'restocked', 'stores', price)
}

export function service(ctx: Ctx, ship: Actor, price = priceOf(ctx, 'maintenance')): void {
  updateUpkeep(ctx, ship, { jumps: 0 })
  seeTo(ctx, ship, 'serviced', 'maintenance', price)
}

/** With this many days of stores or fewer, a ship is listed under Owed. */
const LOW_STORES = 5

export function upkeepOwed(ctx: ReadCtx): Owed[] {
  const { consumables, maintenance } = settingsOf(ctx)
  if (!consumables && !maintenance) return []
  return theParty(ctx, 'ship').flatMap((ship) => {
    const upkeep = upkeepOf(ctx, ship)
    const left = storesLeft(upkeep)
    const owed: Owed[] = []
    if (consumables && upkeep.daysUsed && left <= LOW_STORES)
      owed.push({ rule: 'E5', text: say`${who(ship)} has ${left ? `${count(left, 'day')} of` : 'no'} stores left.` })
    if (maintenance && jumpsToMaintenance(ctx, upkeep) <= 0)
      owed.push({ rule: 'E6', text: say`${who(ship)} is due for maintenance, after ${count(upkeep.jumps, 'jump')}.` })
    return owed
  })
}
