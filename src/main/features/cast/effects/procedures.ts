import { command, input, type Named, type ReadCtx, say } from '../../../core'
import { ROUND } from '../../../rules/time'
import { signed } from '../../../rules/words'
import { actorRows, who } from '../actors'
import { readLength } from '../../campaign/calendar'
import { entry } from '../../campaign/log'
import { addEffect, effectEnded, effectRows, type Lasting } from './effect'
import { bonusTarget, targetText } from './targets'

/** `encounter`, `until removed`, or a length of time. Rounds are counted as turns in a fight. */
export function readLasting(ctx: ReadCtx, typed: string | number, field: string): Lasting {
  if (typed === 'encounter') return { until: 'encounterEnd' }
  if (/^(until )?removed$/i.test(String(typed))) return { until: 'removed' }
  const seconds = readLength(ctx, typed, field)
  return /^\s*\d+\s*r/i.test(String(typed)) && seconds % ROUND === 0 ? { rounds: seconds / ROUND } : { seconds }
}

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
    (ctx, { actorId, lasts, ...effect }) => {
      const actor = actorRows.get(ctx, actorId)
      began(ctx, { who: who(actor), label: effect.label }, { value: effect.value, applies: effect.applies })
      return { id: addEffect(ctx, actorId, { ...effect, lasts: readLasting(ctx, lasts, 'lasts') }) }
    },
  ),

  'effects.end': command('End an effect', { id: input.id }, (ctx, { id }) => {
    // Cut short, so nothing follows from it.
    const { actorId, label } = effectRows.get(ctx, id)
    effectRows.remove(ctx, id)
    effectEnded(ctx, { who: who(actorRows.get(ctx, actorId)), label })
  }),
}
