import { and, eq } from 'drizzle-orm'
import { sumBy } from 'es-toolkit'
import { type Ctx, event, named, type Named, type ReadCtx } from '../../../core'
import { HELPLESS, stepText } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { param, prepared, records } from '../../../store'
import { groupInPlay } from '../../campaign/calendar'
import { restrict, runningSession } from '../../campaign/log'
import { isSecret, setSecret } from '../../campaign/secrets'
import { actors, conditions } from './tables'
import { shieldsOf } from './shields'

export type Actor = typeof actors.$inferSelect
export type ActorDraft = Omit<typeof actors.$inferInsert, 'sortName'>

export const actorRows = records(actors, 'character or ship')
export const conditionRows = records(conditions, 'persistent condition')

/** A character or ship is about to be deleted. */
export const removing = event<Actor>('removing')

export function actorOfKind(ctx: ReadCtx, kind: Actor['kind'], id: number, field?: string): Actor {
  const actor = actorRows.find(ctx, id)
  if (actor?.kind !== kind) throw new Refusal(`There is no such ${kind} in this campaign.`, field)
  return actor
}

export const who = (actor: Pick<Actor, 'id' | 'kind' | 'name'>): Named => named(actor.kind, actor)

export const isMachine = (actor: Actor): boolean => actor.nature === 'droid' || actor.nature === 'vehicle'

/** B3: a maximum lowered below the wounds is no blow, so whoever is on their feet keeps 1 hit point. */
export function hpOf({ maxHp, hpLost, step }: Actor): number | null {
  if (maxHp === null) return null
  return Math.max(step === HELPLESS ? 0 : 1, maxHp - hpLost)
}

export const slainText = (actor: Pick<Actor, 'nature'>): string =>
  actor.nature === 'droid' || actor.nature === 'vehicle' ? 'destroyed' : 'dead'

export function needAlive<T extends Actor>(actor: T, field?: string): T {
  if (actor.slain) throw new Refusal(`${actor.name} is ${slainText(actor)}.`, field)
  return actor
}

/** B1: the helpless act only if the GM overrules it. */
export function restrictIfHelpless(ctx: Ctx, actor: Actor): void {
  if (actor.step === HELPLESS) restrict(ctx, 'B1', actor.id, `${actor.name} is helpless.`)
}

/** Whoever is not of the party, and is made outside a game session, is prep, and starts secret. */
export function addActor(ctx: Ctx, draft: ActorDraft, secret = !draft.party && !runningSession(ctx)): Actor {
  const groupId = draft.party ? groupInPlay(ctx) : null
  const actor = actorRows.insert(ctx, { ...draft, sortName: folded(draft.name), groupId })
  if (secret) setSecret(ctx, who(actor).ref, true)
  return actor
}

const conditionsBy = prepared((db) =>
  db
    .select()
    .from(conditions)
    .where(eq(conditions.actorId, param('id'))),
)

export const conditionsOf = (ctx: ReadCtx, { id }: Actor) => conditionsBy(ctx.db).all({ id })

/** The steps that nothing but removing their cause can lift. */
export const persistentSteps = (ctx: ReadCtx, actor: Actor): number =>
  Math.min(
    actor.step,
    sumBy(conditionsOf(ctx, actor), ({ steps }) => steps),
  )

const carriedBy = prepared((db) =>
  db
    .select()
    .from(actors)
    .where(eq(actors.aboardId, param('id')))
    .orderBy(actors.sortName),
)

export const aboard = (ctx: ReadCtx, { id }: { id: number }): Actor[] => carriedBy(ctx.db).all({ id })

const partyOfKind = prepared((db) =>
  db
    .select()
    .from(actors)
    .where(and(eq(actors.kind, param('kind')), eq(actors.party, true)))
    .orderBy(actors.sortName),
)

/** The PCs, or the party's ships, living or not. */
export const partyWithTheFallen = (ctx: ReadCtx, kind: Actor['kind']): Actor[] => partyOfKind(ctx.db).all({ kind })

/** The PCs, or the party's ships, that are still in play. */
export const theParty = (ctx: ReadCtx, kind: Actor['kind'] = 'character'): Actor[] =>
  partyWithTheFallen(ctx, kind).filter((actor) => !actor.slain)

function standingText(actor: Actor): string {
  if (actor.slain) return slainText(actor)
  return actor.step === HELPLESS && hpOf(actor) === 0 && !isMachine(actor)
    ? 'unconscious'
    : stepText(actor.step, isMachine(actor))
}

/** How someone stands, for any list or card. */
export function cardOf(ctx: ReadCtx, actor: Actor) {
  const { id, kind, name, nature, party, description, portrait, size, level, maxHp, step, slain, aboardId } = actor
  const { ref } = who(actor)
  return {
    id,
    ref,
    kind,
    name,
    nature,
    party,
    description,
    portrait,
    size,
    level,
    maxHp,
    step,
    slain,
    aboardId,
    secret: isSecret(ctx, ref),
    hp: hpOf(actor),
    ...shieldsOf(ctx, actor),
    persistent: actor.step && persistentSteps(ctx, actor),
    standing: standingText(actor),
  }
}

export type Card = ReturnType<typeof cardOf>

export const partysShipIds = (ctx: ReadCtx): number[] => theParty(ctx, 'ship').map(({ id }) => id)
