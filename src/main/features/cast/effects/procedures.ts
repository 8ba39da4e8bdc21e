import { command, input, type Named, say } from '../../../core'
import { signed } from '../../../rules/words'
import { actorRows, who } from '../actors'
import { entry } from '../../campaign/log'
import { effectRows, endEffects } from './effect'
import { bonusTarget, modifierFor, targetText } from '../modifiers'
import { effectEnded } from './expiry'
import { readLasting } from './lasting'
import { bonus, nameOf } from './state'

const began = entry<{ who: Named; label: string }, { value: number; applies: string }>('effect.began', {
  topic: 'upkeep',
  text: ({ who, label }) => say`${who} comes under ${label}.`,
  aside: ({ value, applies }) => (value ? say`${signed(value)} to ${targetText(applies)}.` : []),
})

export const effectsApi = {
  'effects.add': command(
    'Add an effect',
    {
      actorId: input.id,
      label: input.name,
      applies: bonusTarget,
      value: input.modifier,
      type: input.name.toLowerCase().optional(),
      lasts: input.typed,
    },
    (ctx, { actorId, label, applies, value, type, lasts }) => {
      const actor = actorRows.get(ctx, actorId)
      began(ctx, { who: who(actor), label }, { value, applies })
      const modifier = modifierFor(applies, value, type)
      return { id: bonus.begin(ctx, actor, { label, modifier, lasts: readLasting(ctx, lasts, 'lasts') }) }
    },
  ),

  'effects.end': command('End an effect', { id: input.id }, (ctx, { id }) => {
    const effect = effectRows.get(ctx, id)
    endEffects(ctx, [effect])
    effectEnded(ctx, { who: who(actorRows.get(ctx, effect.actorId)), label: nameOf(ctx, effect) })
  }),
}
