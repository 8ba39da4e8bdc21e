// The user's side of a power: its action, its points, its check and what it costs them.
import { type Ctx, type ReadCtx, skippably } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { listOf } from '../../../rules/words'
import type { Line } from '../../../rules/working'
import { restrict } from '../../campaign/log'
import { type Actor, who } from '../../cast/actors'
import { characterRows, noForcePoint, raiseDarkSide, spendForcePoint } from '../../cast/characters'
import { check, takeAction } from '../../cast/checks'
import { sizeLinesAboard } from '../../cast/crew'
import { actionOf, hasPart, isReaction, type Listing, partsOf, wordingOf } from '../catalog'
import { react, SUITE_SKILLS, type SuiteKind, tierText } from '../powers'
import { darkened, paid, used } from './story'
import { type Casting, castingOf, paidParts, partsFor, type Use } from './use'

const noDestinyPoint = (ctx: ReadCtx, { id, name }: Actor) =>
  characterRows.get(ctx, id).destinyPoints ? undefined : `${name} has no Destiny Points.`

function checkChoices(ctx: Ctx, user: Actor, listing: Listing, use: Use): void {
  const { name, works } = listing
  const options = [
    ['unleashed', 'Unleashed', listing.unleashed, undefined],
    ['forcePoint', 'Force Point', '', noForcePoint(ctx, user)],
    ['destinyPoint', 'Destiny Point', '', noDestinyPoint(ctx, user)],
  ] as const
  for (const [option, label, text, lack] of options) {
    if (!use[option]) continue
    if (!text && !works[option]?.length) throw new Refusal(`${name} has no ${label} option.`, option)
    if (lack) throw new Refusal(lack, option)
  }
  const ways = works.ways?.map((way) => way.name) ?? []
  if (use.way && !ways.includes(use.way))
    throw new Refusal(
      ways.length ? `The ways of ${name} are ${listOf(ways)}.` : `${name} is used in only one way.`,
      'way',
    )
}

/** A point that changes the attempt itself is spent before the roll. Any other is spent only if it does something. */
export const paysFirst = (listing: Listing, use: Use): boolean =>
  hasPart(paidParts(listing, use), 'action', 'defense', 'disarm')

export function payPoints(
  ctx: Ctx,
  user: Actor,
  { name }: Listing,
  use: Pick<Use, 'forcePoint' | 'destinyPoint'>,
): void {
  if (use.forcePoint) {
    spendForcePoint(ctx, user, 'oneARound')
    paid(ctx, { who: who(user), point: 'Force Point', name })
  }
  if (use.destinyPoint) {
    characterRows.update(ctx, user.id, { destinyPoints: characterRows.get(ctx, user.id).destinyPoints - 1 })
    paid(ctx, { who: who(user), point: 'Destiny Point', name })
  }
}

/** W1. */
function noForcePointDie(ctx: ReadCtx, user: Actor, { name, descriptors }: Listing): string | undefined {
  if (descriptors.includes('dark')) return `${name} is a dark side power, whose check takes no Force Point.`
  const tainted = descriptors.includes('light') && characterRows.get(ctx, user.id).darkSide > 0
  return tainted ? `${user.name} has a Dark Side Score, so the check for ${name} takes no Force Point.` : undefined
}

export function rollFor(ctx: Ctx, user: Actor, listing: Listing, penalties: Line[] = []): number {
  const skill = SUITE_SKILLS[listing.kind as SuiteKind]
  const { total, working } = check(ctx, {
    key: `B8:${user.id}`,
    rule: 'B8',
    actor: user,
    skill,
    purpose: `for ${listing.name}`,
    extra: [...sizeLinesAboard(ctx, user, skill), ...penalties],
  })
  const bar = working.lines.some(({ rule }) => rule === 'B7') && noForcePointDie(ctx, user, listing)
  if (bar) restrict(ctx, 'W1', user.id, bar, { skippable: true })
  return total
}

function spendAction(ctx: Ctx, user: Actor, listing: Listing, use: Use): void {
  const action = partsOf(partsFor(listing, use), 'action').at(-1)?.action ?? actionOf(listing)
  const spend = () => takeAction(ctx, user, action)
  // A script may count on the swift or standard action that any power takes by default.
  if (listing.works.action) skippably(ctx, spend)
  else spend()
}

export function tellUse(ctx: Ctx, { user, listing, use, tier }: Casting, targets: Actor[], kept?: true): void {
  const others = targets.filter(({ id }) => id !== user.id).map(who)
  const unleashed = use.unleashed ? wordingOf(ctx, listing).options.unleashed : undefined
  const on = others.length ? others : undefined
  used(ctx, { who: who(user), name: listing.name, on, result: tierText(listing, tier), unleashed, kept })
}

/** Rolls a power or maneuver whose card has been spent. */
export function cast(ctx: Ctx, user: Actor, listing: Listing, use: Use, targets: Actor[] = []): Casting {
  checkChoices(ctx, user, listing, use)
  const reaction = use.reaction ?? isReaction(listing)
  if (!reaction) spendAction(ctx, user, listing, use)
  if (paysFirst(listing, use)) payPoints(ctx, user, listing, use)
  const penalties = reaction && listing.kind === 'power' ? react(ctx, user, { blocking: false }) : []
  const casting = castingOf(listing, user, use, rollFor(ctx, user, listing, penalties))
  tellUse(ctx, casting, targets)
  if (listing.descriptors.includes('dark')) {
    const deed = { who: who(user), why: `for ${listing.name}` }
    raiseDarkSide(ctx, user, (darkening, now) => darkened(ctx, { ...deed, ...darkening }, { now }))
  }
  return casting
}
