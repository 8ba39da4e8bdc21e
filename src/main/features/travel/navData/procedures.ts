import { grouped } from '../../../rules/words'
import { and, eq, gt, inArray, like, lte, not, or, type SQL } from 'drizzle-orm'
import { sortBy, uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { command, type Ctx, input, type Named, query, say, type Sentence, telling } from '../../../core'
import { bandAt, BANDS, nextBand } from '../../../rules/navData'
import { inField, Refusal } from '../../../rules/refusal'
import { REGIONS } from '../../../rules/regions'
import type { Instant } from '../../../rules/time'
import { partysShipIds, who } from '../../cast/actors'
import { laneRows, regionInput, systemAt } from '../../world/atlas'
import { nowOf, readWhen } from '../../campaign/calendar'
import { entry } from '../../campaign/log'
import { type Ship, shipAt } from '../../cast/ships'
import {
  addNavData,
  coverageOf,
  coversText,
  currentData,
  isRoute,
  keyOf,
  type NavRecord,
  navRows,
  navView,
} from './records'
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

const discarded = entry<{ ship: Named; covers: Sentence }>('navData.discarded', {
  topic: 'upkeep',
  secret: true,
  text: ({ ship, covers }) => say`${ship}’s nav data for ${covers} is deleted.`,
})

const coversInput = z.discriminatedUnion(
  'scope',
  [
    z.strictObject({ scope: z.literal('galaxy') }),
    z.strictObject({
      scope: z.literal('regions'),
      regions: z.array(regionInput).min(1, 'Choose at least one region.'),
    }),
    z.strictObject({ scope: z.literal('lane'), laneId: input.id }),
    z.strictObject({ scope: z.literal('route'), fromId: input.id, toId: input.id }),
  ],
  'Nav data covers a route, a lane, regions or the galaxy.',
)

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

function acquire(ctx: Ctx, ship: Ship, { covers, datedAt, source, price, from }: Purchase): { id: number } {
  const id = addNavData(ctx, { shipId: ship.id, covers: checked(ctx, covers), datedAt, source })
  const facts = { covers: coversText(ctx, covers), source, price: price ?? undefined, from: from && who(from) }
  telling(ctx, { secret: !ship.party }, () =>
    acquired(ctx, { ship: who(ship), ...facts, dated: datedAt === nowOf(ctx) ? undefined : datedAt }),
  )
  return { id }
}

const price = input.whole(0, 1e9).nullish()

const NEWEST_ROUTES = 10

export const navDataApi = {
  /** One ship's records, or else the party's or everyone's, by what goes stale next. */
  'navData.list': query(
    { shipId: input.id.optional(), everyone: z.boolean().default(false), limit: input.page.limit },
    (ctx, { shipId, everyone, limit }) => {
      const shipIds = shipId ? [shipId] : partysShipIds(ctx)
      const held = everyone && !shipId ? undefined : inArray(navData.shipId, shipIds)
      const stillAging = gt(navData.datedAt, nowOf(ctx) - BANDS[3].from)
      const rows = [...currentData(ctx, and(held, stillAging), 10_000), ...currentData(ctx, held, limit)]
      const now = nowOf(ctx)
      const changesAt = ({ datedAt }: NavRecord) => datedAt + (nextBand(now - datedAt)?.from ?? Infinity)
      const soonest = sortBy(
        uniqBy(rows, ({ id }) => id),
        [changesAt, ({ datedAt }) => -datedAt],
      )
      return soonest.slice(0, limit).map((record) => navView(ctx, record))
    },
  ),

  /**
   * What a ship's data covers, oldest first, so that fresher data is drawn over it. Years of single routes would
   * bury the map, so it has only the newest, and those that end at `systemId`.
   */
  'navData.coverage': query({ shipId: input.id, systemId: input.id.optional() }, (ctx, { shipId, systemId }) => {
    const now = nowOf(ctx)
    const held = (only: SQL | undefined, limit: number) =>
      currentData(ctx, and(eq(navData.shipId, shipId), lte(navData.datedAt, now), only), limit)
    const endsThere = or(like(navData.key, `route:${systemId}:%`), like(navData.key, `route:%:${systemId}`))
    const records = [
      ...held(not(isRoute), 200),
      ...held(isRoute, NEWEST_ROUTES),
      ...(systemId ? held(endsThere, 200) : []),
    ]
    return sortBy(
      uniqBy(records, ({ id }) => id),
      ['datedAt'],
    ).map(({ covers, datedAt }) => ({ ...coverageOf(ctx, covers), band: bandAt(now - datedAt).key }))
  }),

  'navData.add': command(
    'Add nav data',
    { shipId: input.id, covers: coversInput, date: input.typed.optional(), source: input.line.default(''), price },
    (ctx, { shipId, date, ...purchase }) =>
      acquire(ctx, shipAt(ctx, shipId, 'shipId'), { ...purchase, datedAt: readWhen(ctx, date ?? 'now', 'date') }),
  ),

  'navData.refresh': command('Refresh nav data', { id: input.id, price }, (ctx, { id, price }) => {
    const { shipId, covers } = navRows.get(ctx, id)
    return acquire(ctx, shipAt(ctx, shipId), { covers, datedAt: nowOf(ctx), source: 'an update', price })
  }),

  'navData.copy': command('Copy nav data', { id: input.id, toShipId: input.id }, (ctx, { id, toShipId }) => {
    const { shipId, covers, datedAt } = navRows.get(ctx, id)
    if (shipId === toShipId) throw new Refusal('That ship already holds this record.', 'toShipId')
    const from = shipAt(ctx, shipId)
    return acquire(ctx, shipAt(ctx, toShipId, 'toShipId'), { covers, datedAt, source: `from ${from.name}`, from })
  }),

  /** The records that it replaced go too, or they would come back in its place. */
  'navData.delete': command('Delete nav data', { id: input.id }, (ctx, { id }) => {
    const { shipId, covers } = navRows.get(ctx, id)
    discarded(ctx, { ship: who(shipAt(ctx, shipId)), covers: coversText(ctx, covers) })
    ctx.db
      .delete(navData)
      .where(and(eq(navData.shipId, shipId), eq(navData.key, keyOf(covers))))
      .run()
  }),
}
