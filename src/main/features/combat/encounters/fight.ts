import { and, eq } from 'drizzle-orm'
import { takeRightWhile } from 'es-toolkit'
import { type Ctx, event, named, type Named, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { param, prepared, records } from '../../../store'
import { aboard, type Actor, actorRows } from '../../cast/actors'
import type { Grouped } from '../../campaign/calendar'
import type { Disguise } from '../../campaign/log'
import { isSecret } from '../../campaign/secrets'
import { combatants, encounters } from './tables'
import { type Fight } from '../../cast/effects'

export type Encounter = typeof encounters.$inferSelect
export type Combatant = typeof combatants.$inferSelect

export const encounterRows = records(encounters, 'encounter')
export const combatantRows = records(combatants, 'combatant')

/** Someone is leaving a running fight. For a ship, that goes for its crew too. */
export const leftFight = event<Actor>('leftFight')

export const turnStarted = event<Actor>('turnStarted')

const inOrder = prepared((db) =>
  db
    .select()
    .from(combatants)
    .where(eq(combatants.encounterId, param('id')))
    .orderBy(combatants.place),
)

export const orderOf = (ctx: ReadCtx, { id }: { id: number }): Combatant[] => inOrder(ctx.db).all({ id })

/** T5: a fight takes place in the time of its party's group, or else of whoever is first in it. */
export function groupOfFight(ctx: ReadCtx, encounter: { id: number }): Grouped {
  const actors = orderOf(ctx, encounter).map(({ actorId }) => actorRows.get(ctx, actorId))
  return actors.find(({ party }) => party) ?? actors[0] ?? { groupId: null }
}

const fighting = prepared((db) =>
  db
    .select({ combatant: combatants, turnId: encounters.turnId, round: encounters.round })
    .from(combatants)
    .innerJoin(encounters, eq(encounters.id, combatants.encounterId))
    .where(and(eq(combatants.actorId, param('id')), eq(encounters.status, 'running'))),
)

/** Someone's own place in a running fight. */
export const ownPlace = (ctx: ReadCtx, id: number) => fighting(ctx.db).get({ id })

/** The place on whose turn someone acts: their own, or else that of the ship that carries them. */
export function placeInFight(ctx: ReadCtx, id: number): ReturnType<typeof ownPlace> {
  const own = ownPlace(ctx, id)
  const carrierId = own ? null : actorRows.find(ctx, id)?.aboardId
  return carrierId ? placeInFight(ctx, carrierId) : own
}

export const actTogether = (one: Combatant, other: Combatant): boolean =>
  one.id === other.id || (one.squad !== null && one.squad === other.squad)

/** O15: how far the round has come. One who lowers their initiative in their turn does not take it past those still due. */
function countReached(ctx: ReadCtx, acting: Combatant, round: number): Fight['count'] {
  const ahead = orderOf(ctx, { id: acting.encounterId }).filter(
    (one) => one.place < acting.place && !actTogether(one, acting),
  )
  const { initiative, place } = takeRightWhile(ahead, ({ turnInRound }) => turnInRound < round)[0] ?? acting
  return { initiative, place }
}

export function fightAround(ctx: ReadCtx, id: number): Fight[] {
  const own = placeInFight(ctx, id)
  if (!own) return []
  const { combatant, turnId, round } = own
  const acting = combatantRows.find(ctx, turnId)
  const count = acting ? countReached(ctx, acting, round) : null
  const theirTurn = acting !== undefined && actTogether(acting, combatant)
  return [{ encounterId: combatant.encounterId, theirTurn, round, count }]
}

/** A combatant, and everyone who acts on their turn. */
export const withCrew = (ctx: ReadCtx, actor: Actor): Actor[] => [
  actor,
  ...(actor.kind === 'ship' ? aboard(ctx, actor) : [])
    .filter(({ id }) => !ownPlace(ctx, id))
    .flatMap((one) => withCrew(ctx, one)),
]

export function runningEncounter(ctx: Ctx, id: number): Encounter {
  const encounter = encounterRows.get(ctx, id)
  if (encounter.status !== 'running') throw new Refusal(`${encounter.name} is not being fought.`)
  return encounter
}

export const maskOf = ({ id, alias }: Combatant, actor: { name: string }): Named =>
  named('combatant', { id, name: alias || actor.name })

const actorIdIn = (ref: string): number => Number(/^(?:character|ship):(\d+)$/.exec(ref)?.[1] ?? 0)

/** The log names someone by their alias, and keeps quiet about whoever is hidden. */
export function disguiseInFight(ctx: ReadCtx, { ref, name }: Named): Disguise[] {
  const id = actorIdIn(ref)
  const combatant = id ? ownPlace(ctx, id)?.combatant : undefined
  if (!combatant) return []
  const mask = maskOf(combatant, { name })
  return combatant.alias || isSecret(ctx, mask.ref) ? [{ mask, aliased: combatant.alias !== '' }] : []
}

/** The log files a line under the fight of those whom it names. */
export function fightOfRecord(ctx: ReadCtx, { ref }: Named): number[] {
  const id = actorIdIn(ref)
  const place = id ? placeInFight(ctx, id) : undefined
  return place ? [place.combatant.encounterId] : []
}
