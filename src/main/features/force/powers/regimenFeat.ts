// F7: regimens need no feat, so one that was bought is refunded.
import { type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { REGIMEN_FEAT } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { folded, includesName } from '../../../rules/words'
import { type Actor, actorRows, theParty, who } from '../../cast/actors'
import { entry } from '../../campaign/log'
import type { Owed } from '../../campaign/owed'

const refunded = entry<{ who: Named }>('regimen.refunded', {
  topic: 'people',
  text: ({ who }) => say`${who} gives up ${REGIMEN_FEAT}, which regimens no longer need, and may take another feat.`,
})

export const boughtRegimenFeat = (actor: Actor): boolean => includesName(actor.feats, REGIMEN_FEAT)

export function refundRegimenFeat(ctx: Ctx, actor: Actor): void {
  if (!boughtRegimenFeat(actor)) throw new Refusal(`${actor.name} does not have ${REGIMEN_FEAT}.`)
  actorRows.update(ctx, actor.id, { feats: actor.feats.filter((feat) => folded(feat) !== folded(REGIMEN_FEAT)) })
  refunded(ctx, { who: who(actor) })
}

export const refundsOwed = (ctx: ReadCtx): Owed[] =>
  theParty(ctx)
    .filter(boughtRegimenFeat)
    .map((actor) => ({
      rule: 'F7',
      text: say`${who(actor)} bought ${REGIMEN_FEAT}, which regimens do not need`,
      action: { type: 'refund', id: actor.id },
    }))
