// O3: where the GM keeps distance, everyone stands on one line, and the gap is between the nearest two opponents.
import { minBy } from 'es-toolkit'
import { type Ctx, event, type Named, type ReadCtx, say } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import type { Scale } from '../../../rules/ranges'
import { Refusal } from '../../../rules/refusal'
import { count } from '../../../rules/words'
import { entry, restrict } from '../../campaign/log'
import { type Actor, actorRows, who } from '../../cast/actors'
import type { Reaching } from '../../force/invoking'
import { type Combatant, combatantRows, type Encounter, encounterRows, orderOf, ownPlace, placeInFight } from './fight'

export const HEADINGS = ['closer', 'away'] as const

export type Heading = (typeof HEADINGS)[number]

/** Someone is about to move by their own power. Whatever holds them in place objects. */
export const moving = event<Actor>('moving')

const apart = (one: Combatant, other: Combatant): number => Math.abs((one.position ?? 0) - (other.position ?? 0))

/** Those who are still a threat, and have a place on the line. */
export const standingIn = (ctx: ReadCtx, encounter: { id: number }): Combatant[] =>
  orderOf(ctx, encounter).filter(({ actorId, position }) => {
    if (position === null) return false
    const { slain, step } = actorRows.get(ctx, actorId)
    return !slain && step < HELPLESS
  })

const nearestOpponent = (combatant: Combatant, standing: Combatant[]): Combatant | undefined =>
  minBy(
    standing.filter(({ foe }) => foe !== combatant.foe),
    (other) => apart(combatant, other),
  )

/** The squares from someone to their nearest opponent. Null where there is none, or no distance is kept. */
export function gapOf(combatant: Combatant, standing: Combatant[]): number | null {
  const nearest = nearestOpponent(combatant, standing)
  return nearest ? apart(combatant, nearest) : null
}

export function gapBetweenSides(standing: Combatant[]): number | null {
  const gaps = standing.flatMap((combatant) => (combatant.foe ? [] : (gapOf(combatant, standing) ?? [])))
  return gaps.length ? Math.min(...gaps) : null
}

/** Lines the two sides up so many squares apart. Null stops keeping distance. */
export function setGap(ctx: Ctx, encounter: Encounter, squares: number | null, scale?: Scale): void {
  const order = orderOf(ctx, encounter)
  if (squares !== null && new Set(order.map(({ foe }) => foe)).size < 2)
    throw new Refusal('A distance needs someone on each side.', 'squares')
  const allShips = order.every(({ actorId }) => actorRows.get(ctx, actorId).kind === 'ship')
  const kept = scale ?? encounter.scale ?? (allShips ? 'starship' : 'character')
  encounterRows.update(ctx, encounter.id, { scale: squares === null ? null : kept })
  for (const { id, foe } of order) combatantRows.update(ctx, id, { position: squares === null || foe ? squares : 0 })
}

/** Puts one combatant so many squares from their nearest opponent, as after a push or a charge. */
export function setOwnGap(ctx: Ctx, combatant: Combatant, squares: number): void {
  const { nearest, toward } = bearingOf(ctx, combatant)
  combatantRows.update(ctx, combatant.id, { position: nearest.position! - toward * squares })
}

/** A newcomer starts level with the last of their side. */
export function startingPosition(encounter: Encounter, order: Combatant[], foe: boolean): number | null {
  if (!encounter.scale) return null
  return order.findLast((other) => other.foe === foe)?.position ?? 0
}

function bearingOf(ctx: ReadCtx, combatant: Combatant) {
  if (combatant.position === null) throw new Refusal('Set the distance between the sides first.')
  const nearest = nearestOpponent(combatant, standingIn(ctx, { id: combatant.encounterId }))
  if (!nearest) throw new Refusal('Nobody is left standing on the other side.')
  // From the same square, each side falls back the way that it came.
  return { nearest, toward: Math.sign(nearest.position! - combatant.position) || (combatant.foe ? -1 : 1) }
}

// The numbers are the GM's alone, since the nearest opponent may be hidden.
const shifted = entry<{ who: Named; heading: Heading }, { squares: number; gap: number }>('fight.shifted', {
  topic: 'fight',
  text: ({ who, heading }) => say`${who} ${heading === 'closer' ? 'closes in' : 'pulls away'}.`,
  aside: ({ squares, gap }) => say`${count(squares, 'square')}; the nearest opponent is ${gap} away.`,
})

/** Moves someone along the line. Closing in stops beside the nearest opponent. */
export function shift(ctx: Ctx, actor: Actor, heading: Heading, most: number): void {
  const combatant = ownPlace(ctx, actor.id)?.combatant
  if (!combatant) throw new Refusal(`${actor.name} is not in a fight.`)
  const { nearest, toward } = bearingOf(ctx, combatant)
  const squares = heading === 'away' ? most : Math.min(most, Math.max(0, apart(combatant, nearest) - 1))
  const position = combatant.position! + (heading === 'away' ? -toward : toward) * squares
  combatantRows.update(ctx, combatant.id, { position })
  const gap = gapOf({ ...combatant, position }, standingIn(ctx, { id: combatant.encounterId })) ?? 0
  shifted(ctx, { who: who(actor), heading }, { squares, gap })
}

/** How far apart two opponents are. Null for allies, who are not told apart on the line, and where no distance is kept. */
export function distanceBetween(ctx: ReadCtx, one: Actor, other: Actor): { squares: number; scale: Scale } | null {
  const from = placeInFight(ctx, one.id)?.combatant
  const to = placeInFight(ctx, other.id)?.combatant
  if (!from || !to || from.encounterId !== to.encounterId || from.foe === to.foe) return null
  const { scale } = encounterRows.get(ctx, from.encounterId)
  return scale && { squares: apart(from, to), scale }
}

/** For a melee attack or a power. Like a hand weapon, neither leaves its own square at starship scale. */
export function restrictBeyondReach(ctx: Ctx, { user, target, name, squares }: Reaching): void {
  const kept = distanceBetween(ctx, user, target)
  if (!kept || kept.squares <= (kept.scale === 'starship' ? 0 : squares)) return
  const away = count(kept.squares, kept.scale === 'starship' ? 'starship square' : 'square')
  const reason = `${target.name} is ${away} from ${user.name}, and ${name} reaches ${count(squares, 'square')}.`
  restrict(ctx, 'O3', `reach:${user.id}:${target.id}`, reason, { skippable: true })
}
