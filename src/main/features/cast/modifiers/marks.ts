// A mark is what a condition or a feat does that is not a number.
import { type ReadCtx, survey } from '../../../core'
import type { Actor } from '../actors'

export const MARKS = {
  deniedDex: 'Denied Dexterity to Reflex',
  offGuard: 'Caught off guard, and so denied Dexterity',
  helpless: 'Dexterity counts as 0',
  noReactions: 'Cannot Block or Deflect',
  noActions: 'Cannot act',
  noAttacks: 'Cannot attack',
  noMovement: 'Cannot move',
  halfSpeed: 'Moves at half speed',
  untargetable: 'Cannot be targeted',
  evasion: 'Evades area attacks',
  uncanny: 'Keeps Dexterity when caught off guard',
  sniper: 'Ignores cover from creatures',
} as const

export type Mark = keyof typeof MARKS

/** Every mark that someone has just now, and the name of what gives it. */
export const markSources = survey<Actor, { mark: Mark; source: string }>('markSources')

export const markedBy = (ctx: ReadCtx, actor: Actor, mark: Mark): string | undefined =>
  ctx.gather(markSources, actor).find((each) => each.mark === mark)?.source

export const isMarked = (ctx: ReadCtx, actor: Actor, mark: Mark): boolean => markedBy(ctx, actor, mark) !== undefined
