import type { ReadCtx } from '../../../core'
import { type Actor, cardOf } from '../actors'
import { effectViews } from '../effects'
import { thresholdOf } from '../checks'
import { experienceOf } from './experience'
import { pointsOf } from './points'

/** How a character stands, with their points and effects. */
export const characterCardOf = (ctx: ReadCtx, actor: Actor) => ({
  ...cardOf(ctx, actor),
  points: pointsOf(ctx, actor),
  experience: experienceOf(ctx, actor),
  threshold: thresholdOf(ctx, actor),
  effects: effectViews(ctx, actor),
})

export type CharacterCard = ReturnType<typeof characterCardOf>
