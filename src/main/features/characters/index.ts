import { z } from 'zod'
import { command, type Ctx, input, query, type ReadCtx } from '../../core'
import { type Actor, type ActorDraft, addActor, cardOf, editActor, joined, listActors, listInput } from '../actors'
import { statBlockInput, theParty, who } from '../actors'
import { effectViews } from '../effects'
import { statBlockOf, thresholdOf } from '../stats'
import { levellingApi } from './levelling'
import { characterAt, characterRows, pointsOf } from './points'
import { poolsApi } from './pools'

export { levelled } from './levelling'
export * from './points'

export const characterInput = {
  ...statBlockInput,
  nature: z.enum(['living', 'droid', 'beast']).optional(),
  heroic: z.boolean().optional(),
}

export function addCharacter(
  ctx: Ctx,
  { heroic, secret, ...draft }: Partial<ActorDraft> & { name: string; heroic?: boolean; secret?: boolean },
): Actor {
  const { nature = 'living', size = 'Medium', party = false } = draft
  const actor = addActor(ctx, { ...draft, kind: 'character', nature, size, party }, secret)
  // B7 gives a Destiny Point a level; only PCs are assumed to have a destiny.
  const destinyPoints = party ? actor.level : 0
  characterRows.add(ctx, { id: actor.id, heroic: heroic ?? nature !== 'beast', destinyPoints })
  return actor
}

/** How a character stands, with their points and effects. */
export const standingOf = (ctx: ReadCtx, actor: Actor) => ({
  ...cardOf(ctx, actor),
  points: pointsOf(ctx, actor),
  threshold: thresholdOf(ctx, actor),
  effects: effectViews(ctx, actor),
})

export type Standing = ReturnType<typeof standingOf>

export const charactersApi = {
  ...poolsApi,
  ...levellingApi,

  'characters.list': query(listInput, (ctx, given) => {
    const { total, rows } = listActors(ctx, 'character', given)
    return { total, rows: rows.map((actor) => cardOf(ctx, actor)) }
  }),

  'characters.party': query({}, (ctx) => theParty(ctx).map((actor) => standingOf(ctx, actor))),

  'characters.get': query({ id: input.id }, (ctx, { id }) => {
    const actor = characterAt(ctx, id, 'id')
    return { ...statBlockOf(ctx, actor), points: pointsOf(ctx, actor) }
  }),

  'characters.create': command(
    'New character',
    { ...characterInput, name: input.name, party: z.boolean().default(true), secret: z.boolean().optional() },
    (ctx, given) => {
      const actor = addCharacter(ctx, given)
      joined(ctx, { who: who(actor) })
      return { id: actor.id }
    },
  ),

  'characters.edit': command('Edit', { id: input.id, ...characterInput }, (ctx, { id, ...changes }) => {
    editActor(ctx, characterAt(ctx, id, 'id'), changes)
    characterRows.update(ctx, id, { heroic: changes.heroic })
  }),
}
