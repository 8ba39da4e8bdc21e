// Who has an item.
import { sortBy } from 'es-toolkit'
import { named, type Named, type ReadCtx, type Ref } from '../../../core'
import { looseness } from '../../campaign/orders'
import { idIn, isOfType, nameSearch, needRecord, recordAt, refInput, typeOf } from '../../campaign/records'
import { actorRows, who } from '../../cast/actors'
import { actorBehind, THE_PARTY } from '../credits'

/** A character, a ship or a place; null is the party. */
export type Keeper = Named | null

export const KEEPER_TYPES = ['character', 'ship', 'place'] as const

/** Without one, the party is meant. */
export const keeperInput = refInput.nullish()

export const keeperAt = (ctx: ReadCtx, ref: Ref | null | undefined, field: string): Keeper =>
  ref ? needRecord(ctx, ref, KEEPER_TYPES, field) : null

export const keeperName = (keeper: Keeper): string => keeper?.name ?? THE_PARTY

interface KeeperColumns {
  actorId: number | null
  placeId: number | null
}

export const keeperColumns = (keeper: Keeper): KeeperColumns => ({
  actorId: keeper && isOfType(keeper.ref, ['character', 'ship']) ? idIn(keeper.ref) : null,
  placeId: keeper && isOfType(keeper.ref, ['place']) ? idIn(keeper.ref) : null,
})

export function keeperOf(ctx: ReadCtx, { actorId, placeId }: KeeperColumns): Keeper {
  if (actorId) return who(actorRows.get(ctx, actorId))
  return placeId ? recordAt(ctx, `place:${placeId}`)! : null
}

/** Those whom some letters could mean, the likeliest first. */
export function keepersNamed(ctx: ReadCtx, typed: string): Named[] {
  const search = nameSearch(typed, 12)
  const found = KEEPER_TYPES.flatMap((type) => typeOf(`${type}:`)!.suggest!(ctx, search).map((row) => named(type, row)))
  return sortBy(found, [(keeper) => looseness(typed, keeper)])
}

export const isOfTheParty = (ctx: ReadCtx, keeper: Keeper): boolean =>
  !keeper || (actorBehind(ctx, keeper.ref)?.party ?? false)
