// Nav data for a system or a hyperlane that is deleted.
import { eq, type SQL } from 'drizzle-orm'
import type { Ctx, Named, ReadCtx, Ref } from '../../../core'
import { count } from '../../../rules/words'
import { idIn } from '../../campaign/records'
import { routeEndsAt } from './records'
import { navData } from './tables'

function covering(ref: Ref): SQL | undefined {
  if (ref.startsWith('lane:')) return eq(navData.key, ref)
  return ref.startsWith('system:') ? routeEndsAt(idIn(ref)) : undefined
}

export function navDataReferringTo(ctx: ReadCtx, ref: Ref): string[] {
  const which = covering(ref)
  const records = which ? ctx.db.select({ id: navData.id }).from(navData).where(which).all().length : 0
  return records ? [`${count(records, 'record')} of nav data, deleted with it`] : []
}

export function deleteNavDataFor(ctx: Ctx, { ref }: Named): void {
  const which = covering(ref)
  if (which) ctx.db.delete(navData).where(which).run()
}
