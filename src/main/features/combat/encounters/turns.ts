import { eq } from 'drizzle-orm'
import type { Ctx } from '../../../core'
import { ROUND } from '../../../rules/time'
import { actorRows, needAlive, who } from '../../cast/actors'
import { inTimeOf, nowOf } from '../../campaign/calendar'
import { runClock } from '../../campaign/clock'
import {
  type Combatant,
  combatantRows,
  type Encounter,
  encounterRows,
  groupOfFight,
  orderOf,
  turnStarted,
  withCrew,
} from './fight'
import { placeBefore } from './initiative'
import { updateSquad, withSquad } from './squads'
import { moved, roundBegan } from './story'
import { encounters } from './tables'
import { countRounds, countTurn, startDelayedTurn } from './turnEffects'

/** T4: a round moves the clock once, unless a simultaneous fight has already taken it that far. */
function beginRound(ctx: Ctx, encounter: Encounter): void {
  countRounds(ctx, encounter, 'roundEnd')
  const now = nowOf(ctx)
  const { groupId } = groupOfFight(ctx, encounter)
  // An ended fight has no combatants left to say whose it was.
  const leftByRounds = ctx.db
    .select()
    .from(encounters)
    .where(eq(encounters.roundAt, now))
    .all()
    .some((each) => each.status === 'ended' || groupOfFight(ctx, each).groupId === groupId)
  const roundAt = (leftByRounds ? Math.min(now, encounter.roundAt ?? now) : now) + ROUND
  const round = encounter.round + 1
  encounterRows.update(ctx, encounter.id, { round, roundAt, turnId: null })
  if (roundAt > now) runClock(ctx, roundAt, { stopping: false })
  roundBegan(ctx, { round }, { fightId: encounter.id })
}

const crewOfSquad = (ctx: Ctx, combatant: Combatant) =>
  withSquad(ctx, combatant).flatMap(({ actorId }) => withCrew(ctx, actorRows.get(ctx, actorId)))

function passEdge(ctx: Ctx, combatant: Combatant, edge: 'start' | 'end'): void {
  for (const actor of crewOfSquad(ctx, combatant)) countTurn(ctx, actor, edge)
}

export function endTurn(ctx: Ctx, combatant: Combatant): void {
  passEdge(ctx, combatant, 'end')
}

/** Begins a turn, which a squad shares, and says whether anyone is still there to take it. */
function beginTurn(ctx: Ctx, combatant: Combatant): boolean {
  encounterRows.update(ctx, combatant.encounterId, { turnId: combatant.id })
  const encounter = encounterRows.get(ctx, combatant.encounterId)
  updateSquad(ctx, combatant, { turnInRound: encounter.round })
  countRounds(ctx, encounter, 'count')
  const living = () => withSquad(ctx, combatant).filter(({ actorId }) => !actorRows.get(ctx, actorId).slain)
  if (combatant.interrupted) updateSquad(ctx, combatant, { interrupted: false })
  else {
    // A delayed turn that was never taken ends as the next one comes round.
    if (combatant.waiting === 'delaying') passEdge(ctx, combatant, 'end')
    updateSquad(ctx, combatant, { spent: {}, waiting: null, trigger: '', hasActed: true })
    passEdge(ctx, combatant, 'start')
    for (const { actorId } of living()) ctx.announce(turnStarted, actorRows.get(ctx, actorId))
    // The dead take no turns, but what they set going still runs out.
    if (!living().length) passEdge(ctx, combatant, 'end')
  }
  const [first] = living()
  if (first) encounterRows.update(ctx, encounter.id, { turnId: first.id })
  return first !== undefined
}

/** Whoever was interrupted, or else the first in the order who has not had a turn this round. */
function nextDue(ctx: Ctx, encounter: Encounter): Combatant | undefined {
  const order = orderOf(ctx, encounter)
  return order.find(({ interrupted }) => interrupted) ?? order.find(({ turnInRound }) => turnInRound < encounter.round)
}

/** Gives the turn to whoever is due it, going into a new round if need be. */
export function passTurn(ctx: Ctx, encounterId: number): void {
  const anyoneLeft = () => orderOf(ctx, { id: encounterId }).some(({ actorId }) => !actorRows.get(ctx, actorId).slain)
  for (;;) {
    const encounter = encounterRows.get(ctx, encounterId)
    const next = nextDue(ctx, encounter)
    if (next && beginTurn(ctx, next)) return void (ctx.step.about ??= actorRows.get(ctx, next.actorId).name)
    if (!next && !anyoneLeft()) return encounterRows.update(ctx, encounterId, { turnId: null })
    if (!next) inTimeOf(ctx, groupOfFight(ctx, encounter), () => beginRound(ctx, encounter))
  }
}

/** A newcomer whose count has already gone by waits for the next round. */
export function awaitCount(ctx: Ctx, newcomer: Combatant): void {
  const encounter = encounterRows.get(ctx, newcomer.encounterId)
  const acting = combatantRows.find(ctx, encounter.turnId)
  const { place } = combatantRows.get(ctx, newcomer.id)
  const othersDueFirst = orderOf(ctx, encounter).some((one) => one.place < place && one.turnInRound < encounter.round)
  if (acting && place < acting.place && !othersDueFirst)
    combatantRows.update(ctx, newcomer.id, { turnInRound: encounter.round })
}

/** Someone who waited acts ahead of whoever has the turn. They keep that place, and this is their turn for the round. */
export function stepIn(ctx: Ctx, combatant: Combatant, interrupted: Combatant): void {
  const actor = needAlive(actorRows.get(ctx, combatant.actorId))
  const { id, round } = encounterRows.get(ctx, combatant.encounterId)
  const { initiative } = interrupted
  updateSquad(ctx, combatant, { waiting: null, trigger: '', initiative, turnInRound: round })
  placeBefore(ctx, combatant, interrupted)
  moved(ctx, { who: who(actor), move: 'acts' })
  // A readied action only interrupts; a delayed turn is a whole one.
  if (combatant.waiting === 'ready') return
  updateSquad(ctx, interrupted, { interrupted: true })
  encounterRows.update(ctx, id, { turnId: combatant.id })
  for (const one of crewOfSquad(ctx, combatant)) startDelayedTurn(ctx, one)
}
