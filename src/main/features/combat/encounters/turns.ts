import { eq } from 'drizzle-orm'
import type { Ctx } from '../../../core'
import { ROUND } from '../../../rules/time'
import { actorRows } from '../../cast/actors'
import { nowOf } from '../../campaign/calendar'
import { runClock } from '../../campaign/clock'
import { type Combatant, combatantRows, type Encounter, encounterRows, orderOf, turnStarted, withCrew } from './fight'
import { roundBegan } from './story'
import { encounters } from './tables'
import { countRounds, countTurn } from './turnEffects'

/** T4: a round moves the clock once, unless a simultaneous fight has already taken it that far. */
function beginRound(ctx: Ctx, encounter: Encounter): void {
  countRounds(ctx, encounter, 'roundEnd')
  const now = nowOf(ctx)
  const leftByRounds = ctx.db.select({ id: encounters.id }).from(encounters).where(eq(encounters.roundAt, now)).get()
  const roundAt = (leftByRounds ? Math.min(now, encounter.roundAt ?? now) : now) + ROUND
  const round = encounter.round + 1
  encounterRows.update(ctx, encounter.id, { round, roundAt, turnId: null })
  if (roundAt > now) runClock(ctx, roundAt, { stopping: false })
  roundBegan(ctx, { round }, { fightId: encounter.id })
}

function passEdge(ctx: Ctx, combatant: Combatant, edge: 'start' | 'end'): void {
  for (const actor of withCrew(ctx, actorRows.get(ctx, combatant.actorId))) countTurn(ctx, actor, edge)
}

export function endTurn(ctx: Ctx, combatant: Combatant): void {
  passEdge(ctx, combatant, 'end')
}

/** Begins a turn, and says whether its owner is still there to take it. */
function beginTurn(ctx: Ctx, combatant: Combatant): boolean {
  encounterRows.update(ctx, combatant.encounterId, { turnId: combatant.id })
  countRounds(ctx, encounterRows.get(ctx, combatant.encounterId), 'count')
  const alive = () => !actorRows.get(ctx, combatant.actorId).slain
  if (combatant.interrupted) {
    combatantRows.update(ctx, combatant.id, { interrupted: false })
    return alive()
  }
  // A delayed turn that was never taken ends as the next one comes round.
  if (combatant.waiting === 'delaying') passEdge(ctx, combatant, 'end')
  combatantRows.update(ctx, combatant.id, { spent: {}, waiting: null, trigger: '', hasActed: true })
  passEdge(ctx, combatant, 'start')
  if (alive()) ctx.announce(turnStarted, actorRows.get(ctx, combatant.actorId))
  // The dead take no turns, but what they set going still runs out.
  if (!alive()) passEdge(ctx, combatant, 'end')
  return alive()
}

/** Gives the turn to whoever comes after that place, going into a new round if need be. */
export function passTurn(ctx: Ctx, encounterId: number, afterPlace: number): void {
  const anyoneLeft = () => orderOf(ctx, { id: encounterId }).some(({ actorId }) => !actorRows.get(ctx, actorId).slain)
  for (let place = afterPlace; ;) {
    const next = orderOf(ctx, { id: encounterId }).find((combatant) => combatant.place > place)
    if (next && beginTurn(ctx, next)) return void (ctx.step.about ??= actorRows.get(ctx, next.actorId).name)
    if (!next && !anyoneLeft()) return encounterRows.update(ctx, encounterId, { turnId: null })
    if (!next) beginRound(ctx, encounterRows.get(ctx, encounterId))
    place = next?.place ?? -Infinity
  }
}
