import { z } from 'zod'
import { input, query } from '../../../core'
import { partysShipIds } from '../../cast/actors'
import { systemRows } from '../../world/atlas'
import { isCrowded, shipMarks, shipsAt, trailsOf } from './map'

export const mapApi = {
  /** Seen from `afar`, a crowded galaxy has only the party's ships and `shipId`. */
  'map.ships': query({ afar: z.boolean().default(false), shipId: input.id.optional() }, (ctx, { afar, shipId }) =>
    shipMarks(ctx, afar && isCrowded(ctx) ? [...partysShipIds(ctx), shipId ?? 0] : undefined),
  ),

  'map.trails': query({ shipId: input.id.optional() }, (ctx, { shipId }) => trailsOf(ctx, shipId)),

  'map.shipsAt': query({ systemId: input.id }, (ctx, { systemId }) => shipsAt(ctx, systemRows.get(ctx, systemId).id)),
}
