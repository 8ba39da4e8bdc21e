import type { ReadCtx } from '../../../core'
import { isSecret } from '../../campaign/secrets'
import { attitudeOf } from '../standings'
import { type Faction, factionName } from './faction'

export function factionView(ctx: ReadCtx, faction: Faction) {
  const { id, name, description } = faction
  const { ref } = factionName(faction)
  return { id, ref, name, description, secret: isSecret(ctx, ref), attitude: attitudeOf(ctx, ref) }
}
