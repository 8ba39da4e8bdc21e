// What can be entered of a ship, and adding one.
import { z } from 'zod'
import { type Ctx, input } from '../../../core'
import { addActor, statBlockIn, statBlockInput } from '../actors'
import { type Ship, shipAt, shipRows } from './ship'
import { MODIFICATIONS } from './tables'

const RATING_RANGE = 'A hyperdrive rating is above 0 and at most 100, such as 0.5, 1 or 2.'

export const ratingInput = z.number(RATING_RANGE).min(0.01, RATING_RANGE).max(100, RATING_RANGE)

const fittings = z.object({
  hyperdrive: ratingInput.nullable(),
  backup: ratingInput.nullable(),
  navicomputer: z.boolean(),
  astromech: z.boolean(),
  armor: input.whole(0, 100).nullable(),
  shieldsTuned: z.boolean(),
  trenches: z.boolean(),
  civilian: z.boolean(),
  hangarBays: input.whole(0, 10_000).nullable(),
  complement: input.whole(0, 100_000_000).nullable(),
  modifications: input.several(z.enum(MODIFICATIONS)).overwrite((all) => [...new Set(all)]),
})

export const shipInput = { ...statBlockInput, ...fittings.partial().shape }

type ShipDraft = z.output<z.ZodObject<typeof shipInput>>

export const fittingsIn = (given: ShipDraft) => fittings.partial().parse(given)

export function addShip(ctx: Ctx, given: ShipDraft & { name: string; secret?: boolean }): Ship {
  const { name, size = 'Colossal', party = false, secret } = given
  const { id } = addActor(ctx, { ...statBlockIn(given), name, size, party, kind: 'ship', nature: 'vehicle' }, secret)
  shipRows.add(ctx, { id, ...fittingsIn(given) })
  return shipAt(ctx, id)
}
