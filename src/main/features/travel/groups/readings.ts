import type { ReadCtx } from '../../../core'
import type { RowChange } from '../../../store'
import { groupRows, momentsOf } from '../../campaign/calendar'
import { changedIds, type Reading } from '../../campaign/history'

/** A correction shows any group whose now it moves. */
export const groupReadings = (ctx: ReadCtx, changes: readonly RowChange[]): Reading[] =>
  changedIds(changes, 'groups').flatMap((id) => {
    const group = groupRows.find(ctx, id)
    return group ? [{ key: `group:${id}`, of: `Now, for ${group.name}:`, value: momentsOf(ctx)(group.now).text }] : []
  })
