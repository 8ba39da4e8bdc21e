// What becomes of people when the system that they are at, or bound for, is deleted. Their history keeps it.
import { and, eq, isNull } from 'drizzle-orm'
import type { Ctx, Named, ReadCtx, Ref } from '../../../core'
import { listOf } from '../../../rules/words'
import { idIn } from '../../campaign/records'
import { actorRows } from '../../cast/actors'
import { moveCharacter, sojourns } from '../../cast/ships'

function sojournsAt({ db }: ReadCtx, ref: Ref) {
  if (!ref.startsWith('system:')) return []
  return db
    .select()
    .from(sojourns)
    .where(and(eq(sojourns.systemId, idIn(ref)), isNull(sojourns.until)))
    .all()
}

export function peopleReferringTo(ctx: ReadCtx, ref: Ref): string[] {
  const lost = sojournsAt(ctx, ref).filter(({ placeId }) => !placeId)
  const names = listOf(lost.map(({ actorId }) => actorRows.get(ctx, actorId).name))
  return lost.length ? [`the whereabouts of ${names}, which become unknown`] : []
}

/** Its places outlive it, and so whoever is at one stays there. */
export function sendPeopleFrom(ctx: Ctx, { ref }: Named): void {
  for (const { actorId, placeId, arrivesAt } of sojournsAt(ctx, ref))
    moveCharacter(ctx, actorRows.get(ctx, actorId), placeId ? { placeId, arrivesAt } : {})
}
