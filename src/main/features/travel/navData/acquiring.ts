// A ship getting nav data, and losing it.
import { and, eq, lte } from 'drizzle-orm'
import { type Ctx, type Named, say, type Sentence, telling } from '../../../core'
import { inField, Refusal } from '../../../rules/refusal'
import { REGIONS } from '../../../rules/regions'
import type { Instant } from '../../../rules/time'
import { count, grouped } from '../../../rules/words'
import { nowOf } from '../../campaign/calendar'
import { entry } from '../../campaign/log'
import { who } from '../../cast/actors'
import { type Ship, shipAt } from '../../cast/ships'
import { payPrice } from '../../holdings/credits'
import { laneRows, systemAt } from '../../world/atlas'
import { addNavData, coversText, currentData, type NavRecord, navRows } from './records'
import { type Covers, navData } from './tables'

const acquired = entry<{
  ship: Named
  covers: Sentence
  source: string
  dated?: Instant
  price?: number
  from?: Named
}>('navData.acquired', {
  topic: 'travel',
  text({ ship, covers, source, dated, price, from }, moment) {
    const how = from ? say` from ${from}` : source && ` (${source})`
    const cost = price !== undefined && ` for ${grouped(price)} credits`
    const date = dated !== undefined && `, dated ${moment(dated).text}`
    return say`${ship} ${from ? 'copies' : cost ? 'buys' : 'gets'} nav data for ${covers}${how}${cost}${date}.`
  },
})

function checked(ctx: Ctx, covers: Covers): Covers {
  if (covers.scope === 'lane') inField('covers.laneId', () => laneRows.get(ctx, covers.laneId))
  if (covers.scope === 'regions') return { ...covers, regions: REGIONS.filter((each) => covers.regions.includes(each)) }
  if (covers.scope !== 'route') return covers
  if (systemAt(ctx, covers.fromId, 'covers.fromId').id === systemAt(ctx, covers.toId, 'covers.toId').id) {
    throw new Refusal('A route joins two different systems.', 'covers.toId')
  }
  return covers
}

interface Purchase {
  covers: Covers
  datedAt: Instant
  source: string
  price?: number | null
  from?: Ship
}

export function acquire(ctx: Ctx, ship: Ship, { covers, datedAt, source, price, from }: Purchase): { id: number } {
  const id = addNavData(ctx, { shipId: ship.id, covers: checked(ctx, covers), datedAt, source })
  const facts = { covers: coversText(ctx, covers), source, price: price ?? undefined, from: from && who(from) }
  telling(ctx, { secret: !ship.party }, () =>
    acquired(ctx, { ship: who(ship), ...facts, dated: datedAt === nowOf(ctx, ship) ? undefined : datedAt }),
  )
  payPrice(ctx, price ?? 0, { holder: ship, reason: 'nav data', tell: null })
  return { id }
}

const discarded = entry<{ ship: Named; covers: Sentence; dated?: Instant; older?: number }>('navData.discarded', {
  topic: 'upkeep',
  secret: true,
  text({ ship, covers, dated, older }, moment) {
    const date = dated !== undefined && `, dated ${moment(dated).text},`
    const more = older ? `, with the ${count(older, 'older record')} that it replaced` : ''
    return say`${ship}’s nav data for ${covers}${date} is deleted${more}.`
  },
})

/** A record that is in force takes those that it replaced with it, or they would come back in its place. */
export function discard(ctx: Ctx, { id, shipId, key, covers, datedAt }: NavRecord): void {
  const inForce = datedAt <= nowOf(ctx, shipAt(ctx, shipId)) && currentData(ctx, eq(navData.id, id), 1).length > 0
  navRows.remove(ctx, id)
  const replaced = and(eq(navData.shipId, shipId), eq(navData.key, key), lte(navData.datedAt, datedAt))
  const older = inForce ? ctx.db.delete(navData).where(replaced).run().changes : 0
  discarded(ctx, { ship: who(shipAt(ctx, shipId)), covers: coversText(ctx, covers), dated: datedAt, older })
}
