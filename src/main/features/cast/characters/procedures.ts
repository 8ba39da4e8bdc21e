import { z } from 'zod'
import { command, type Ctx, input, query, type ReadCtx } from '../../../core'
import { ABILITY_KEYS } from '../../../rules/skills'
import { type Actor, addActor, cardOf, editActor, joined, listActors, listInput } from '../actors'
import { offerToRevealRecruit, statBlockIn, statBlockInput, who } from '../actors'
import { effectViews } from '../effects'
import { thresholdOf } from '../checks'
import { levellingApi } from './levelling'
import { characterAt, characterRows, pointsOf } from './points'
import { poolsApi } from './pools'

/** What a character's sheet has beyond the shared stat block. */
const ownFields = z
  .object({
    heroic: z.boolean(),
    classAbilities: input.several(input.name),
    spheres: input.several(z.strictObject({ name: input.name, talents: input.several(input.name).default([]) }), 100),
    manifester: z.enum(ABILITY_KEYS),
  })
  .partial()

export const characterInput = {
  ...statBlockInput,
  nature: z.enum(['living', 'droid', 'beast']).optional(),
  ...ownFields.shape,
}

export type CharacterDraft = z.output<z.ZodObject<typeof characterInput>> & { name: string; secret?: boolean }

export function addCharacter(ctx: Ctx, draft: CharacterDraft): Actor {
  const { name, nature = 'living', size = 'Medium', party = false, heroic = nature !== 'beast' } = draft
  const actor = addActor(ctx, { ...statBlockIn(draft), kind: 'character', name, nature, size, party }, draft.secret)
  // B7 gives a Destiny Point a level; only PCs are assumed to have a destiny.
  characterRows.add(ctx, { ...ownFields.parse(draft), id: actor.id, heroic, destinyPoints: party ? actor.level : 0 })
  return actor
}

export function editCharacter(ctx: Ctx, actor: Actor, changes: Partial<CharacterDraft>): void {
  editActor(ctx, actor, changes)
  characterRows.update(ctx, actor.id, ownFields.parse(changes))
}

/** How a character stands, with their points and effects. */
export const characterCardOf = (ctx: ReadCtx, actor: Actor) => ({
  ...cardOf(ctx, actor),
  points: pointsOf(ctx, actor),
  threshold: thresholdOf(ctx, actor),
  effects: effectViews(ctx, actor),
})

export type CharacterCard = ReturnType<typeof characterCardOf>

export const charactersApi = {
  ...poolsApi,
  ...levellingApi,

  'characters.list': query(listInput, (ctx, given) => {
    const { total, rows } = listActors(ctx, 'character', given)
    return { total, rows: rows.map((actor) => cardOf(ctx, actor)) }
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
    const character = characterAt(ctx, id, 'id')
    offerToRevealRecruit(ctx, character, changes)
    editCharacter(ctx, character, changes)
  }),
}
