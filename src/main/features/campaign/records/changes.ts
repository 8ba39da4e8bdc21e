// What other features hear of a record's life.
import { type Ctx, event, type Named, type Ref, survey } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { lookUp, recordAt } from './recordType'

export const renamed = event<{ ref: Ref; from: string; to: string }>('renamed')

/** What refers to a record, each as a phrase for the GM, such as “2 notes mention it”. */
export const referrers = survey<Ref, string>('referrers')

/** A record of any kind is about to be deleted. */
export const deleting = event<Named>('deleting')

export function deleteRecord(ctx: Ctx, ref: Ref): void {
  const found = lookUp(ctx, ref)
  if (!found) throw new Refusal('There is no such record in this campaign.')
  ctx.announce(deleting, recordAt(ctx, ref)!)
  found.declaration.remove(ctx, found.row)
}
