import { eq } from 'drizzle-orm'
import { named, type ReadCtx } from '../../../core'
import { ROUND } from '../../../rules/time'
import { actorRows, cardOf, who } from '../../cast/actors'
import { nowOf } from '../../campaign/calendar'
import { effectViews } from '../../cast/effects'
import { isSecret } from '../../campaign/secrets'
import { defenseOf } from '../../cast/checks'
import { tripUnderWay } from '../../travel/trips'
import { actionsOf } from './actions'
import { type Combatant, type Encounter, encounterRows, maskOf, orderOf, ownPlace } from './fight'
import { encounters } from './tables'

function rowOf(ctx: ReadCtx, combatant: Combatant) {
  const actor = actorRows.get(ctx, combatant.actorId)
  const { id, foe, alias, initiative, waiting, trigger } = combatant
  const { ref } = maskOf(combatant, actor)
  const trip = actor.kind === 'ship' ? tripUnderWay(ctx, actor) : undefined
  return {
    id,
    ref,
    foe,
    alias,
    initiative,
    waiting,
    trigger,
    hidden: isSecret(ctx, ref),
    actor: cardOf(ctx, actor),
    reflex: defenseOf(ctx, actor, 'reflex')?.total ?? null,
    effects: effectViews(ctx, actor),
    actions: actionsOf(ctx, actor),
    jumpsInRounds: trip?.status === 'plotting' ? Math.ceil((trip.departsAt - nowOf(ctx, actor)) / ROUND) : null,
  }
}

export type CombatantRow = ReturnType<typeof rowOf>

export function encounterView(ctx: ReadCtx, encounter: Encounter) {
  const { id, name, status, round, turnId } = encounter
  return {
    id,
    ref: named('encounter', encounter).ref,
    name,
    status,
    round,
    turnId,
    order: orderOf(ctx, encounter).map((each) => rowOf(ctx, each)),
  }
}

/** Those still standing on the other side of someone's fight. */
export function opponentsOf(ctx: ReadCtx, actorId: number) {
  const own = ownPlace(ctx, actorId)?.combatant
  if (!own) return []
  return orderOf(ctx, encounterRows.get(ctx, own.encounterId))
    .filter(({ foe }) => foe !== own.foe)
    .map((combatant) => actorRows.get(ctx, combatant.actorId))
    .filter(({ slain }) => !slain)
    .map(({ id, name }) => ({ id, name }))
}

/** Those being fought, and then those prepared. */
export const openEncounters = (ctx: ReadCtx): Encounter[] =>
  (['running', 'prepared'] as const).flatMap((status) =>
    ctx.db.select().from(encounters).where(eq(encounters.status, status)).all(),
  )

/** The order as players may see it: no hidden foes, aliases for real names, and no numbers for anyone but the party. */
export function playersOrder(ctx: ReadCtx, encounter: Encounter) {
  const order = orderOf(ctx, encounter).flatMap((combatant) => {
    const actor = actorRows.get(ctx, combatant.actorId)
    const mask = maskOf(combatant, actor)
    if (isSecret(ctx, mask.ref) || (!combatant.alias && isSecret(ctx, who(actor).ref))) return []
    const { hp, maxHp, step, portrait } = cardOf(ctx, actor)
    const own = actor.party && !combatant.alias ? { hp, maxHp, step, portrait } : null
    return { name: mask.name, foe: combatant.foe, down: actor.slain, turn: combatant.id === encounter.turnId, own }
  })
  return { round: encounter.round, order }
}
