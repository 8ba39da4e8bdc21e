import { z } from 'zod'
import { command, input, query } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { USE_THE_FORCE } from '../../../rules/skills'
import { listingFor, listingNamed } from '../catalog'
import { characterAt, characterRows, noForcePoint, spendForcePoint } from '../../cast/characters'
import { skillWorking } from '../../cast/checks'
import { hasFeat } from '../../cast/traits'
import { forceFocus } from './focus'
import { invoker } from './using'
import { nextReactionPenalty } from './reactionPenalty'
import { boughtRegimenFeat } from './regimenFeat'
import { cardIn, regain, setCopies, spentUses } from './suite'
import { emulating } from './states'
import { powerCardOf, suiteView } from './views'

const suiteKind = z.enum(['power', 'maneuver'])

export const powersApi = {
  'powers.get': query({ actorId: input.id }, (ctx, { actorId }) => {
    const actor = characterAt(ctx, actorId, 'actorId')
    const { spheres, manifester, classAbilities, destinyPoints } = characterRows.get(ctx, actorId)
    return {
      spheres,
      manifester,
      classAbilities,
      destinyPoints,
      suite: suiteView(ctx, actor),
      skill: skillWorking(ctx, actor, USE_THE_FORCE),
      reactionPenalty: nextReactionPenalty(ctx, actor),
      emulations: emulating.on(ctx, actor).map(({ id, label }) => {
        const listing = listingNamed(ctx, 'power', label)
        return { id, label, power: listing && powerCardOf(ctx, listing) }
      }),
      forcePointLack: noForcePoint(ctx, actor),
      parries: hasFeat(actor, 'Block') || hasFeat(actor, 'Deflect'),
      refundDue: boughtRegimenFeat(actor),
    }
  }),

  /** By name, so that a power which the catalog lacks can be added on the spot. No copies takes it from the suite. */
  'powers.setCopies': command(
    'Edit a suite',
    { actorId: input.id, kind: suiteKind, name: input.name, copies: input.whole(0, 20) },
    (ctx, { actorId, kind, name, copies }) => {
      const actor = characterAt(ctx, actorId, 'actorId')
      const { id } = listingFor(ctx, kind, name)
      ctx.step.about = actor.name
      ctx.step.edits = `suite:${actorId}:${id}`
      setCopies(ctx, actor, id, copies)
      return { catalogId: id }
    },
  ),

  'powers.regain': command(
    'Regain a power',
    { actorId: input.id, catalogId: input.id, forcePoint: z.boolean().default(true) },
    (ctx, { actorId, catalogId, forcePoint }) => {
      const actor = characterAt(ctx, actorId, 'actorId')
      const card = cardIn(ctx, actor, catalogId)
      if (!card?.spent) throw new Refusal('That one is not spent.', 'catalogId')
      if (forcePoint) spendForcePoint(ctx, actor, 'oneARound')
      regain(ctx, actor, [card], `${forcePoint ? 'spends a Force Point to regain' : 'regains'} a ${card.listing.kind}`)
    },
  ),

  /** For a minute's rest that the clock did not see. */
  'powers.restore': command('Restore a suite', { actorId: input.id }, (ctx, { actorId }) => {
    const actor = characterAt(ctx, actorId, 'actorId')
    const uses = spentUses(ctx, actor)
    if (!uses.length) throw new Refusal(`${actor.name} has spent nothing.`)
    regain(ctx, actor, uses, 'rests, and their suite is whole again')
  }),

  'powers.focus': command('Force Focus', { actorId: input.id }, (ctx, { actorId }) =>
    forceFocus(ctx, invoker(ctx, actorId)),
  ),
}
