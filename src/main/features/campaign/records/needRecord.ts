import type { Named, ReadCtx, RecordType, Ref } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { recordAt, typeOf } from './recordType'

export const isOfType = (ref: Ref, types: readonly RecordType[]): boolean =>
  types.some((type) => ref.startsWith(`${type}:`))

/** The record that a field of an input names, which must be of one of these types. */
export function needRecord(ctx: ReadCtx, ref: Ref, types: readonly RecordType[], field: string): Named {
  if (!isOfType(ref, types)) {
    const nouns = types.map((type) => `a ${typeOf(`${type}:`)?.noun.toLowerCase()}`)
    throw new Refusal(`Choose ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(nouns)}.`, field)
  }
  const record = recordAt(ctx, ref)
  if (!record) throw new Refusal('There is no such record in this campaign.', field)
  return record
}
