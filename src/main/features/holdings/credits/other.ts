// The other side of a payment or a debt: any record, or a name that the GM typed.
import { sortBy, uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { input, type Named, type ReadCtx, type Ref } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { looseness } from '../../campaign/orders'
import { idIn, nameSearch, recordAt, recordTypes, refInput, typeOf } from '../../campaign/records'
import { latestName } from '../../campaign/secrets'
import { type Actor, actorRows } from '../../cast/actors'
import { isFunded } from './purse'

export type Other = Named | string

export const otherInput = z.union(
  [z.strictObject({ ref: refInput }), z.strictObject({ name: input.name })],
  'Choose someone, or type a name.',
)

export function readOther(ctx: ReadCtx, given: z.output<typeof otherInput>, field: string): Other {
  if ('name' in given) return given.name
  const record = typeOf(given.ref)?.suggest && recordAt(ctx, given.ref)
  if (!record) throw new Refusal('There is nobody like that in this campaign.', field)
  return record
}

export const isRecord = (other: Other): other is Named => typeof other !== 'string'

export const otherName = (other: Other): string => (typeof other === 'string' ? other : other.name)

export const otherRef = (other: Other | undefined): Ref | null => (typeof other === 'object' ? other.ref : null)

interface OtherColumns {
  otherRef: Ref | null
  otherName: string
}

export const otherColumns = (other: Other = ''): OtherColumns => ({
  otherRef: otherRef(other),
  otherName: otherName(other),
})

/** Under its present name. It is empty where nobody was named. */
export const otherIn = (ctx: ReadCtx, { otherRef: ref, otherName: name }: OtherColumns): Other =>
  ref ? { ref, name: latestName(ctx, ref) ?? name } : name

export const actorBehind = (ctx: ReadCtx, ref: Ref | null): Actor | undefined =>
  ref && /^(character|ship):/.test(ref) ? actorRows.find(ctx, idIn(ref)) : undefined

/** The other side, if Starlane counts their credits too: a member of the party, or anyone with a funded purse. */
export function holderBehind(ctx: ReadCtx, other: Other | undefined): Actor | undefined {
  const actor = actorBehind(ctx, otherRef(other))
  return actor && (actor.party || isFunded(ctx, actor)) ? actor : undefined
}

/** Among names that match equally well, people are likelier to be paid than worlds or notes. */
const LIKELIEST = ['character', 'faction', 'ship', 'place']

export const unlikeliness = ({ ref }: Named): number => {
  const rank = LIKELIEST.findIndex((type) => ref.startsWith(`${type}:`))
  return rank < 0 ? LIKELIEST.length : rank
}

export const isPayable = (record: Named): boolean => unlikeliness(record) < LIKELIEST.length

/** The records that some letters could mean, the likeliest first. */
export function othersNamed(ctx: ReadCtx, typed: string, limit: number): (Named & { noun: string })[] {
  const search = nameSearch(typed, limit)
  const found = recordTypes().flatMap(({ type, noun, suggest }) =>
    (suggest?.(ctx, search) ?? []).map(({ id, name }) => ({ ref: `${type}:${id}` as const, name, noun })),
  )
  const once = uniqBy(found, ({ ref }) => ref)
  return sortBy(once, [(record) => looseness(typed, record), unlikeliness]).slice(0, limit)
}
