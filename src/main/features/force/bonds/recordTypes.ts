import type { Ctx } from '../../../core'
import { recordType } from '../../campaign/records'
import { type Bond, bondName, bondRows, partnersIn } from './bond'
import { debtRows, debtsOf, syncChainFeat } from './feats'
import { releaseReferences } from '../../cast/effects'

declare module '../../../core/story' {
  interface RecordTypes {
    bond: true
  }
}

function eraseBond(ctx: Ctx, bond: Bond): void {
  releaseReferences(ctx, bondRows, bond.id)
  const partners = partnersIn(ctx, bond)
  for (const debt of partners.flatMap((partner) => debtsOf(ctx, partner))) {
    if (debt.bondId === bond.id) debtRows.remove(ctx, debt.id)
  }
  bondRows.remove(ctx, bond.id)
  if (bond.chainedAt !== null) for (const { id } of partners) syncChainFeat(ctx, id)
}

recordType<Bond>('bond', {
  noun: 'Bond',
  find: bondRows.find,
  name: (ctx, bond) => bondName(ctx, bond).name,
  standIn: 'something',
  hiddenBy: ({ firstId, secondId }) => [`character:${firstId}`, `character:${secondId}`],
  route: '/bonds/',
  search: null,
  suggest: null,
  page: null,
  remove: eraseBond,
})
