import type { Ctx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { moveCredits } from '../../holdings/credits'
import { foundAsLoot, giveItem } from '../../holdings/gear'
import { type Scene, sceneRows } from './scene'
import { lootText } from './views'

/** It goes to the party's purse and shared gear. No line names the scene, which the players do not know of. */
export function giveLoot(ctx: Ctx, scene: Scene): void {
  if (scene.lootGiven) throw new Refusal('This loot has been handed out.')
  if (!lootText(scene)) throw new Refusal('This scene has no loot.')
  sceneRows.update(ctx, scene.id, { lootGiven: true })
  if (scene.credits) moveCredits(ctx, { holder: null, amount: scene.credits, reason: 'their haul' })
  for (const item of scene.items) giveItem(ctx, null, item, foundAsLoot)
}
