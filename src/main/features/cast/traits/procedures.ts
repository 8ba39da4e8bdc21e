import { z } from 'zod'
import { command, input, query } from '../../../core'
import { actorRows, needAlive } from '../actors'
import { LIMITS, MARKS, SELECTORS } from '../modifiers'
import { keyOfRow, traitAt, traitRows, traitsOfKind } from './book'
import { liftCondition, putCondition, readTraitLasting } from './conditions'
import { checkParts, deleteTrait, editTrait, partsInput, traitKey } from './editing'
import { TRAIT_KINDS } from './trait'
import { traitView } from './views'

const kind = z.enum(TRAIT_KINDS)

export const traitsApi = {
  'traits.list': query({ kind }, (ctx, { kind }) => traitsOfKind(ctx, kind).map((trait) => traitView(ctx, trait))),

  /** The parts that a trait is made from, in words. */
  'traits.terms': query({}, () => ({ selectors: SELECTORS, limits: LIMITS, marks: MARKS })),

  'traits.create': command('Add a rule', { kind, ...partsInput, name: input.name }, (ctx, { kind, name, ...parts }) => {
    checkParts(ctx, { kind }, { name, ...parts })
    ctx.step.about = name
    return { key: keyOfRow(traitRows.insert(ctx, { kind, name, parts })) }
  }),

  'traits.edit': command('Edit', { key: traitKey, ...partsInput }, (ctx, { key, ...changes }) => {
    const trait = traitAt(ctx, key)
    ctx.step.about = trait.name
    if (Object.keys(changes).join() === 'text') ctx.step.edits = `traits:${key}:text`
    editTrait(ctx, trait, changes)
  }),

  'traits.delete': command('Delete', { key: traitKey }, (ctx, { key }) => {
    const trait = traitAt(ctx, key)
    ctx.step.about = trait.name
    deleteTrait(ctx, trait)
  }),

  'traits.put': command(
    'Mark',
    { actorId: input.id, key: traitKey, lasts: input.filledLine.toLowerCase().optional(), byId: input.id.nullish() },
    (ctx, { actorId, key, lasts, byId }) => {
      const actor = needAlive(actorRows.get(ctx, actorId), 'actorId')
      ctx.step.about = `${actor.name}, ${traitAt(ctx, key, 'condition').name}`
      const by = byId ? actorRows.get(ctx, byId) : undefined
      return { id: putCondition(ctx, actor, key, { by, lasts: lasts ? readTraitLasting(ctx, lasts) : undefined }) }
    },
  ),

  'traits.lift': command('End a condition', { actorId: input.id, key: traitKey }, (ctx, { actorId, key }) => {
    liftCondition(ctx, actorRows.get(ctx, actorId), traitAt(ctx, key, 'condition').key)
  }),
}
