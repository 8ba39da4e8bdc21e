import { command, type Ctx, input, type Named, query, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded, includesName } from '../../../rules/words'
import { entry, restrict } from '../../campaign/log'
import { type Actor, who } from '../../cast/actors'
import { characterAt } from '../../cast/characters'
import { endEffects } from '../../cast/effects'
import { catalogOf, type Listing, listingAt } from '../catalog'
import { emulating, invoker, spendCard } from '../powers'
import { invoke } from './invoke'
import { keepUp, keptBy, release } from './keeping'
import { useInput } from './use'

const spentOnPower = entry<{ who: Named; label: string }>('power.emulated', {
  topic: 'force',
  text: ({ who, label }) => say`${who} draws on ${label}, emulated.`,
})

/** P2: an emulation is one use of the power that it names, or of one that the catalog lists under its sphere. */
function spendEmulation(ctx: Ctx, actor: Actor, effectId: number, catalogId: number): Listing {
  const effect = emulating.find(ctx, effectId)
  if (effect?.actorId !== actor.id) throw new Refusal(`${actor.name} has no such emulation.`, 'emulationId')
  const listing = listingAt(ctx, catalogId, 'power')
  const sphere = catalogOf(ctx, 'sphere').find(({ name }) => folded(`the ${name} sphere`) === folded(effect.label))
  if (!includesName([effect.label, ...(sphere?.talents ?? [])], listing.name))
    restrict(ctx, 'P2', actor.id, `${actor.name} has emulated ${effect.label}, not ${listing.name}.`)
  endEffects(ctx, [effect])
  spentOnPower(ctx, { who: who(actor), label: effect.label })
  return listing
}

export const invokingApi = {
  /** With `emulationId`, that emulation is spent in place of a card. */
  'powers.use': command('Use', { ...useInput, emulationId: input.id.optional() }, (ctx, { emulationId, ...use }) => {
    const actor = invoker(ctx, use.actorId)
    const listing = emulationId
      ? spendEmulation(ctx, actor, emulationId, use.catalogId)
      : spendCard(ctx, actor, use.catalogId, 'catalogId')
    const { total, tier } = invoke(ctx, actor, listing, use)
    return { total, tier: tier ?? null }
  }),

  'powers.kept': query({ actorId: input.id }, (ctx, { actorId }) => keptBy(ctx, characterAt(ctx, actorId, 'actorId'))),

  'powers.keep': command(
    'Keep',
    { effectId: input.id, otherIds: input.ids.optional() },
    (ctx, { effectId, otherIds }) => keepUp(ctx, effectId, otherIds),
  ),

  'powers.release': command('Let go of a power', { effectId: input.id }, (ctx, { effectId }) => release(ctx, effectId)),
}
