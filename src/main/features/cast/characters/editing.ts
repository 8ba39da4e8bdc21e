import { z } from 'zod'
import { type Ctx, input } from '../../../core'
import { MOST_XP } from '../../../rules/levels'
import { ABILITY_KEYS } from '../../../rules/skills'
import { type Actor, addActor, editActor, statBlockIn, statBlockInput } from '../actors'
import { characterRows, hasDestiny } from './points'

/** What a character's sheet has beyond the shared stat block. */
const ownFields = z
  .object({
    heroic: z.boolean(),
    destined: z.boolean(),
    xp: input.whole(0, MOST_XP),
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
  // X7 gives a Destiny Point a level; only PCs are assumed to have a destiny.
  characterRows.add(ctx, { ...ownFields.parse(draft), id: actor.id, heroic })
  if (party && hasDestiny(ctx, actor)) characterRows.update(ctx, actor.id, { destinyPoints: actor.level })
  return actor
}

/** X7: a destiny is optional, so an import that lists no Destiny Points has none, and gains none with a level. */
export function setImportedDestiny(ctx: Ctx, { id }: Actor, listed: number | null | undefined): void {
  characterRows.update(ctx, id, { destinyPoints: listed ?? 0, destined: listed != null })
}

export function editCharacter(ctx: Ctx, actor: Actor, changes: Partial<CharacterDraft>): void {
  editActor(ctx, actor, changes)
  characterRows.update(ctx, actor.id, ownFields.parse(changes))
}
