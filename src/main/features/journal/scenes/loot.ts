import { type Ctx, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { entry } from '../../campaign/log'
import { moveCredits } from '../../holdings/credits'
import { type Scene, sceneRows } from './scene'
import { type Loot, lootText } from './views'

const found = entry<Loot>('scene.loot', {
  topic: 'credits',
  text: (loot) => say`The party finds ${lootText(loot)}.`,
})

/** Its lines never name the scene, which the players do not know of. */
export function giveLoot(ctx: Ctx, scene: Scene): void {
  if (scene.lootGiven) throw new Refusal('This loot has been handed out.')
  if (!lootText(scene)) throw new Refusal('This scene has no loot.')
  sceneRows.update(ctx, scene.id, { lootGiven: true })
  if (scene.credits) moveCredits(ctx, { holder: null, amount: scene.credits, reason: 'loot', tell: null })
  found(ctx, { credits: scene.credits, items: scene.items })
}
