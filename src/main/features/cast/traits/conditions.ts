// Putting a named condition on someone, and taking it off.
import { type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { entry } from '../../campaign/log'
import { type Actor, actorRows, who } from '../actors'
import { effectEnded, endEffects, type Lasting, readLasting, state } from '../effects'
import { traitAt } from './book'
import { lookUpTrait } from './views'

export const inCondition = state<{ key: string }>('condition', {
  name: 'Condition',
  lookUp: lookUpTrait,
  about: { rows: actorRows, whenDeleted: 'goesOn' },
})

const began = entry<{ who: Named; condition: string }>('condition.began', {
  topic: 'fight',
  text: ({ who, condition }) => say`${who} is marked ${condition}.`,
})

export function readTraitLasting(ctx: ReadCtx, typed: string, field = 'lasts'): Lasting {
  if (typed === 'next turn') return { until: 'turnStart' }
  return readLasting(ctx, typed || 'removed', field)
}

const effectsOf = (ctx: ReadCtx, actor: Actor, key: string) =>
  inCondition.on(ctx, actor).filter(({ data }) => data.key === key)

/** Nobody is in one condition twice: putting it on again sets how long it lasts. Returns the effect's id. */
export function putCondition(ctx: Ctx, actor: Actor, key: string, given: { lasts?: Lasting; by?: Actor } = {}): number {
  const { name, rule, lasts: usual } = traitAt(ctx, key, 'condition')
  const lasts = given.lasts ?? readTraitLasting(ctx, usual)
  endEffects(ctx, effectsOf(ctx, actor, key))
  const id = inCondition.begin(ctx, actor, { data: { key }, label: name, rule, lasts, aboutId: given.by?.id })
  began(ctx, { who: who(actor), condition: name })
  return id
}

export function liftCondition(ctx: Ctx, actor: Actor, key: string): void {
  const ending = effectsOf(ctx, actor, key)
  endEffects(ctx, ending)
  if (ending.length) effectEnded(ctx, { who: who(actor), label: say`${traitAt(ctx, key).name}` })
}
