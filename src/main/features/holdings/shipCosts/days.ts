// E3, E4, E5: what a ship's days cost. Each midnight counts by where the ship's travel history then has it.
import { and, eq, gt, lte } from 'drizzle-orm'
import { uniqBy } from 'es-toolkit'
import { type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { monthLength } from '../../../rules/dateText'
import { DAY, dayOf, FARTHEST_INSTANT, type Instant } from '../../../rules/time'
import { count } from '../../../rules/words'
import { prepared } from '../../../store'
import { calendarOf, nowOf } from '../../campaign/calendar'
import type { Due } from '../../campaign/clock'
import { entry } from '../../campaign/log'
import { settingsOf } from '../../campaign/settings'
import { type Actor, actorRows, theParty, who } from '../../cast/actors'
import { stayAt, stays } from '../../cast/ships'
import { systemRows } from '../../world/atlas'
import { payPrice } from '../credits'
import { priceOf } from '../prices'
import { shipUpkeep } from './tables'
import { buyFuel, storesLeft, updateUpkeep, type Upkeep, upkeepOf } from './upkeep'

const ranOut = entry<{ ship: Named }>('ship.outOfStores', {
  topic: 'travel',
  text: ({ ship }) => say`${ship}’s stores have run out.`,
})

type Stay = typeof stays.$inferSelect

/** A craft in a hangar, or a ship that is nowhere yet, costs nothing. */
function whereabouts(ctx: ReadCtx, stay: Stay | undefined) {
  if (stay?.systemId) return systemRows.get(ctx, stay.systemId).deepSpace ? 'sublight' : 'port'
  return stay?.tripId && !stay.carrierId ? 'hyperspace' : 'uncounted'
}

/** How many of the midnights after `from`, up to `to`, found the ship in each kind of place. */
function daysSpent(ctx: ReadCtx, ship: Actor, from: Instant, to: Instant) {
  const moves = ctx.db
    .select()
    .from(stays)
    .where(and(eq(stays.shipId, ship.id), gt(stays.since, from), lte(stays.since, to)))
    .orderBy(stays.since, stays.id)
    .all()
  const days = { port: 0, sublight: 0, hyperspace: 0, uncounted: 0 }
  let stay = stayAt(ctx, ship.id, from)
  let since = from
  for (const move of [...moves, undefined]) {
    const until = move?.since ?? to
    days[whereabouts(ctx, stay)] += dayOf(until) - dayOf(since)
    stay = move
    since = until
  }
  return days
}

function payBerth(ctx: Ctx, ship: Actor, { berth }: Upkeep, days: number, to: Instant): void {
  const lasting = count(days, 'day')
  if (berth === 'docked') payPrice(ctx, priceOf(ctx, 'docking') * days, { holder: ship, reason: `${lasting} in dock` })
  if (berth !== 'stored') return
  // As the difference of two running totals, a month's days add up to its price however they are taken.
  const totalBy = (day: number) => Math.floor((priceOf(ctx, 'storage') * day * DAY) / monthLength(calendarOf(ctx)))
  payPrice(ctx, totalBy(dayOf(to)) - totalBy(dayOf(to) - days), { holder: ship, reason: `${lasting} in storage` })
}

function eatStores(ctx: Ctx, ship: Actor, upkeep: Upkeep, days: number): void {
  const left = storesLeft(upkeep)
  updateUpkeep(ctx, ship, { daysUsed: upkeep.daysUsed + Math.min(days, left) })
  if (left && days >= left) ranOut(ctx, { ship: who(ship) })
}

/** Charges for every midnight up to `to` that has not been counted. */
export function countDays(ctx: Ctx, ship: Actor, to: Instant): void {
  const upkeep = upkeepOf(ctx, ship)
  if (!upkeep.counting || dayOf(to) <= dayOf(upkeep.countedTo!)) return
  const { dockingFees, fuelCosts, consumables } = settingsOf(ctx)
  const { port, sublight, hyperspace } = daysSpent(ctx, ship, upkeep.countedTo!, to)
  updateUpkeep(ctx, ship, { countedTo: to })
  if (dockingFees && port) payBerth(ctx, ship, upkeep, port, to)
  if (fuelCosts && sublight) buyFuel(ctx, ship, sublight)
  if (consumables && sublight + hyperspace) eatStores(ctx, ship, upkeep, sublight + hyperspace)
}

const beingCounted = prepared((db) =>
  db.select({ id: shipUpkeep.id }).from(shipUpkeep).where(eq(shipUpkeep.counting, true)),
)

/**
 * All the days of an advance fall due at its last midnight, so that a long one makes one line for each cost.
 * They are not listed on the agenda that the GM reads, which looks ahead without end.
 */
export function shipDaysDue(ctx: ReadCtx, { until }: { until: Instant }): Due[] {
  if (until > FARTHEST_INSTANT) return []
  const { dockingFees, fuelCosts, consumables } = settingsOf(ctx)
  const wanted = dockingFees || fuelCosts || consumables ? theParty(ctx, 'ship') : []
  const counted = beingCounted(ctx.db)
    .all()
    .map(({ id }) => actorRows.get(ctx, id))
  return uniqBy([...wanted, ...counted], ({ id }) => id).flatMap((ship): Due[] => {
    const { counting, countedTo } = upkeepOf(ctx, ship)
    const due = { for: ship, topic: 'travel', text: say`${who(ship)}’s running costs` } as const
    if (counting !== wanted.includes(ship)) {
      // Counting starts or stops before the clock moves, so the days while it was off are never charged.
      const now = Math.min(nowOf(ctx, ship), until)
      const switched = { counting: !counting, countedTo: Math.max(now, countedTo ?? now) }
      return [{ ...due, at: now, settle: (ctx) => updateUpkeep(ctx, ship, switched) }]
    }
    const at = dayOf(until) * DAY
    return at > countedTo! ? [{ ...due, at, settle: (ctx) => countDays(ctx, ship, at) }] : []
  })
}
