// B7: the Dark Side Score, which runs up to the Wisdom score.
import { choose, type Ctx, type Named, type ReadCtx, say, survey } from '../../../core'
import { entry } from '../../campaign/log'
import { type Actor, actorRows, who } from '../actors'
import { characterRows } from './points'

/** Each gives a reason that one point of someone's Dark Side Score cannot be removed. */
export const darkSideLocks = survey<Actor, string>('darkSideLocks')

/** For the facts of a line that tells of a dark deed. */
export interface Darkening {
  /** The score was at its limit already, so no point was gained. */
  capped?: true
}

export const isWhollyDark = (ctx: ReadCtx, actor: Actor): boolean =>
  characterRows.get(ctx, actor.id).darkSide >= (actor.abilities.wis ?? Infinity)

const reachedLimit = entry<{ who: Named }>('points.darkSideLimit', {
  topic: 'force',
  secret: true,
  text: ({ who }) => say`${who}’s Dark Side Score has reached their Wisdom, and can rise no further.`,
})

const fell = entry<{ who: Named }>('points.fell', {
  topic: 'force',
  text: ({ who }) => say`${who} falls to the dark side, and is lost to the party.`,
})

/** The score has just risen. If that took it to the limit, the GM rules on what becomes of a PC. */
export function ruleOnFall(ctx: Ctx, actor: Actor): void {
  if (!isWhollyDark(ctx, actor)) return
  reachedLimit(ctx, { who: who(actor) })
  const falls =
    actor.party &&
    choose(ctx, {
      key: `B7:falls:${actor.id}`,
      rule: 'B7',
      title: `${actor.name}’s Dark Side Score has reached their Wisdom`,
      detail: 'Such a hero has given in to the dark side, and becomes the GM’s character unless you rule otherwise.',
      options: [
        { value: 'no', label: 'They stay a PC' },
        { value: 'yes', label: 'They fall, and leave the party' },
      ],
      assume: 'no',
      skippable: true,
    }) === 'yes'
  if (!falls) return
  actorRows.update(ctx, actor.id, { party: false })
  fell(ctx, { who: who(actor) })
}

/** Adds a point, if there is room for one. `tell` logs the deed, ahead of whatever comes of it. */
export function raiseDarkSide(ctx: Ctx, actor: Actor, tell: (darkening: Darkening, score: number) => unknown): void {
  const { darkSide } = characterRows.get(ctx, actor.id)
  if (isWhollyDark(ctx, actor)) return void tell({ capped: true }, darkSide)
  characterRows.update(ctx, actor.id, { darkSide: darkSide + 1 })
  tell({}, darkSide + 1)
  ruleOnFall(ctx, actor)
}
