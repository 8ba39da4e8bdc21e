import { z } from 'zod'
import { command, input, query } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { nowOf, readWhen } from '../../campaign/calendar'
import { partysShipIds } from '../../cast/actors'
import { shipAt } from '../../cast/ships'
import { regionInput } from '../../world/atlas'
import { acquire, discard } from './acquiring'
import { coverageOnMap, nextToAge } from './lists'
import { navRows, navView } from './records'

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

const price = input.whole(0, 1e9).nullish()

export const navDataApi = {
  /** One ship's records, or else the party's or everyone's, by what goes stale next. */
  'navData.list': query(
    { shipId: input.id.optional(), everyone: z.boolean().default(false), limit: input.page.limit },
    (ctx, { shipId, everyone, limit }) => {
      const shipIds = shipId ? [shipId] : everyone ? undefined : partysShipIds(ctx)
      return nextToAge(ctx, shipIds, limit).map((record) => navView(ctx, record))
    },
  ),

  'navData.coverage': query({ shipId: input.id, systemId: input.id.optional() }, (ctx, { shipId, systemId }) =>
    coverageOnMap(ctx, shipId, systemId),
  ),

  'navData.add': command(
    'Add nav data',
    { shipId: input.id, covers: coversInput, date: input.typed.optional(), source: input.line.default(''), price },
    (ctx, { shipId, date, ...purchase }) => {
      const ship = shipAt(ctx, shipId, 'shipId')
      return acquire(ctx, ship, { ...purchase, datedAt: readWhen(ctx, date ?? 'now', 'date', nowOf(ctx, ship)) })
    },
  ),

  'navData.refresh': command('Refresh nav data', { id: input.id, price }, (ctx, { id, price }) => {
    const { shipId, covers } = navRows.get(ctx, id)
    const ship = shipAt(ctx, shipId)
    return acquire(ctx, ship, { covers, datedAt: nowOf(ctx, ship), source: 'an update', price })
  }),

  'navData.copy': command('Copy nav data', { id: input.id, toShipId: input.id }, (ctx, { id, toShipId }) => {
    const { shipId, covers, datedAt } = navRows.get(ctx, id)
    if (shipId === toShipId) throw new Refusal('That ship already holds this record.', 'toShipId')
    const from = shipAt(ctx, shipId)
    return acquire(ctx, shipAt(ctx, toShipId, 'toShipId'), { covers, datedAt, source: `from ${from.name}`, from })
  }),

  'navData.delete': command('Delete nav data', { id: input.id }, (ctx, { id }) => discard(ctx, navRows.get(ctx, id))),
}
