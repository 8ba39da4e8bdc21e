// Deleting a system or a hyperlane.
import { confirm, type Ctx, type Named, type ReadCtx, type Ref, say } from '../../../core'
import { entry } from '../../campaign/log'
import { deleteRecord, idIn, referrers } from '../../campaign/records'
import { lanesThrough } from './lanes'
import { type Lane, laneRows, type System, systemRows } from './systems'

const deleted = entry<{ place: Named }>('atlas.deleted', {
  topic: 'upkeep',
  secret: true,
  text: ({ place }) => say`${place} is deleted from the atlas.`,
})

/** If anything refers to it, the GM is first told what, and what becomes of each. */
export function deleteFromAtlas(ctx: Ctx, place: Named): void {
  const referring = ctx.gather(referrers, place.ref)
  const sure =
    !referring.length ||
    confirm(ctx, {
      key: `delete:${place.ref}`,
      title: `Delete ${place.name}?`,
      detail: `These refer to it: ${referring.join('; ')}.`,
      yes: 'Delete it',
      no: 'Keep it',
      assume: true,
    })
  if (!sure) return
  deleted(ctx, { place })
  deleteRecord(ctx, place.ref)
}

function stopsWithout({ systemIds }: Lane, systemId: number): number[] {
  const others = systemIds.filter((stop) => stop !== systemId)
  return others.filter((stop, index) => stop !== others[index - 1])
}

export function lanesStoppingAt(ctx: ReadCtx, ref: Ref): string[] {
  if (!ref.startsWith('system:')) return []
  return lanesThrough(ctx, idIn(ref)).map((lane) =>
    stopsWithout(lane, idIn(ref)).length < 2
      ? `${lane.name}, left with one stop and so deleted, with any nav data for it`
      : `${lane.name}, which will no longer stop there`,
  )
}

/** Its lanes run on without it, if they still join two systems, and its name is free for another. */
export function removeSystem(ctx: Ctx, { id }: System): void {
  for (const lane of lanesThrough(ctx, id)) {
    const systemIds = stopsWithout(lane, id)
    if (systemIds.length < 2) deleteRecord(ctx, `lane:${lane.id}`)
    else laneRows.update(ctx, lane.id, { systemIds })
  }
  systemRows.update(ctx, id, { deleted: true, deepSpace: true, hidden: false, sortName: '' })
}
