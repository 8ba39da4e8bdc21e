// Where people are, and were, as the screens say it.
import { and, desc, eq, inArray, isNull, or } from 'drizzle-orm'
import { sortBy, uniq } from 'es-toolkit'
import { type Named, plainText, type ReadCtx, type Ref, say, type Sentence } from '../../../core'
import { DAY, dayOf, type Instant } from '../../../rules/time'
import { datesOf, momentsOf, nowOf } from '../../campaign/calendar'
import { idIn, type Particular } from '../../campaign/records'
import { isSecret } from '../../campaign/secrets'
import { type Actor, actorRows, partyWithTheFallen, theParty, who } from '../../cast/actors'
import { slainAt } from '../../cast/harm'
import { type Destination, inside, shipAt, ships, sojournAt, sojourns, systemOfSojourn } from '../../cast/ships'
import { where } from '../../world/atlas'
import { placeName, placeRows, places } from '../../world/places'
import { whereWas } from '../trips'

/** The place, or else the system. */
export function spotOf(ctx: ReadCtx, to: Destination): Named | undefined {
  const place = placeRows.find(ctx, to.placeId)
  const system = systemOfSojourn(ctx, to)
  return place ? placeName(place) : system && where(system)
}

/** `Aboard Kite`, `At the Sump, Nar Shaddaa`. Given an instant, it also says where their ship was then. */
function sojournText(ctx: ReadCtx, sojourn: Destination = {}, at?: Instant): Sentence {
  if (sojourn.carrierId) {
    const ship = shipAt(ctx, sojourn.carrierId)
    return say`Aboard ${who(ship)}${at !== undefined && say`, ${whereWas(ctx, ship, at)}`}`
  }
  const spot = spotOf(ctx, sojourn)
  if (!spot) return say`Whereabouts unknown`
  const system = sojourn.placeId ? systemOfSojourn(ctx, sojourn) : undefined
  const full = say`${spot}${system && say`, ${where(system)}`}`
  return sojourn.arrivesAt == null ? say`At ${full}` : say`On the way to ${full}`
}

/** Where a character is at their own now. */
export function whereIs(ctx: ReadCtx, actor: Actor) {
  const sojourn = sojournAt(ctx, actor.id)
  const now = nowOf(ctx, actor)
  const carrier = sojourn?.carrierId ? shipAt(ctx, sojourn.carrierId) : undefined
  return {
    known: carrier !== undefined || spotOf(ctx, sojourn ?? {}) !== undefined,
    text: sojournText(ctx, sojourn, carrier && Math.max(now, nowOf(ctx, carrier))),
    arrives: sojourn?.arrivesAt == null ? null : datesOf(ctx, actor)(sojourn.arrivesAt),
  }
}

export function whereaboutsOnCard(ctx: ReadCtx, ref: Ref): Particular[] {
  const actor = ref.startsWith('character:') ? actorRows.find(ctx, idIn(ref)) : undefined
  const place = actor && whereIs(ctx, actor)
  return place?.known ? [{ label: 'Whereabouts', text: place.text, onCard: true, gmOnly: true }] : []
}

/** Newest first. */
export function historyOf(ctx: ReadCtx, actor: Actor, limit: number) {
  const moment = momentsOf(ctx)
  return ctx.db
    .select()
    .from(sojourns)
    .where(eq(sojourns.actorId, actor.id))
    .orderBy(desc(sojourns.since), desc(sojourns.id))
    .limit(limit)
    .all()
    .map((sojourn) => ({
      id: sojourn.id,
      text: sojournText(ctx, sojourn),
      since: moment(sojourn.since),
      until: sojourn.until === null ? null : moment(sojourn.until),
    }))
}

/** The PCs, by group and then by where they are. Those of whom nothing is known come last. */
export function partyByPlace(ctx: ReadCtx) {
  const located = theParty(ctx).map((actor) => ({ actor, ...whereIs(ctx, actor) }))
  const together = Map.groupBy(located, ({ actor, text, arrives }) =>
    JSON.stringify([actor.groupId, text, arrives?.at]),
  )
  const companies = [...together.values()].map((company) => {
    const { actor, ...place } = company[0]!
    return { ...place, groupId: actor.groupId, ids: company.map((each) => each.actor.id) }
  })
  return sortBy(companies, [({ groupId }) => groupId ?? 0, ({ known }) => (known ? 0 : 1)])
}

/** The sojourns that are at a system, or at one of its places. */
export function isInSystem({ db }: ReadCtx, systemId: number) {
  const itsPlaces = db.select({ id: places.id }).from(places).where(eq(places.systemId, systemId))
  return and(or(eq(sojourns.systemId, systemId), inArray(sojourns.placeId, itsPlaces)), isNull(sojourns.arrivesAt))
}

/** The living who are at a system, aboard its ships included, or at one place. The party come first. */
export function peopleAt(ctx: ReadCtx, { systemId, placeId }: { systemId?: number; placeId?: number }) {
  const there = systemId
    ? isInSystem(ctx, systemId)
    : and(eq(sojourns.placeId, placeId ?? 0), isNull(sojourns.arrivesAt))
  const ashore = ctx.db
    .select()
    .from(sojourns)
    .where(and(there, isNull(sojourns.until)))
    .all()
    .filter((sojourn) => !systemId || systemOfSojourn(ctx, sojourn)?.id === systemId)
    .map((sojourn) => {
      const place = systemId ? placeRows.find(ctx, sojourn.placeId) : undefined
      return { actor: actorRows.get(ctx, sojourn.actorId), within: place && say`at ${placeName(place)}` }
    })
  const berthed = systemId ? ctx.db.select({ id: ships.id }).from(ships).where(eq(ships.systemId, systemId)).all() : []
  const aboard = berthed
    .flatMap(({ id }) => inside(ctx, actorRows.get(ctx, id)))
    .filter(({ kind }) => kind === 'character')
    .map((actor) => ({ actor, within: say`aboard ${who(actorRows.get(ctx, actor.aboardId!))}` }))
  const living = [...ashore, ...aboard].filter(({ actor }) => !actor.slain)
  return sortBy(living, [({ actor }) => (actor.party ? 0 : 1), ({ actor }) => actor.sortName]).map(
    ({ actor, within }) => ({
      id: actor.id,
      text: say`${who(actor)}${within && say`, ${within}`}`,
      secret: isSecret(ctx, who(actor).ref),
    }),
  )
}

/** Where one of the party was as a day began, and as it ended or their clock stopped. Nothing if they have not lived it. */
function dayOfOne(ctx: ReadCtx, actor: Actor, start: Instant): Sentence[] {
  const end = Math.min(start + DAY - 1, nowOf(ctx, actor), slainAt(ctx, actor))
  if (end < start) return []
  const first = sojournAt(ctx, actor.id, start)
  const last = sojournAt(ctx, actor.id, end)
  const moved = first && first.id !== last?.id
  return last ? [...(moved ? [sojournText(ctx, first, start)] : []), sojournText(ctx, last, end)] : []
}

/** Where the PCs were on a day, with those who were together on one line. */
export function partyOn(ctx: ReadCtx, at: Instant) {
  const days = partyWithTheFallen(ctx, 'character').map((actor) => ({
    actor,
    stages: dayOfOne(ctx, actor, dayOf(at) * DAY),
  }))
  const together = Map.groupBy(
    days.filter(({ stages }) => stages.length),
    ({ stages }) => uniq(stages.map(plainText)).join('\n'),
  )
  return [...together.values()].map((company) => ({
    who: company.map(({ actor }) => who(actor)),
    stages: company[0]!.stages,
  }))
}
