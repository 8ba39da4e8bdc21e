// What happens to a trip when the clock reaches it.
import { inArray, lte } from 'drizzle-orm'
import { type Ctx, event, input, type ReadCtx, say, telling } from '../../../core'
import { between } from '../../../rules/galaxy'
import type { Instant } from '../../../rules/time'
import { param, prepared } from '../../../store'
import { type Actor, who } from '../../cast/actors'
import { addDeepSpace, squaresText, type System, systemAt, systemRows, systemsNear, where } from '../../world/atlas'
import { inTimeOf, nowOf } from '../../campaign/calendar'
import { settingsOf } from '../../campaign/settings'
import type { Due } from '../../campaign/clock'
import { strike } from '../../cast/harm'
import { addNavData } from '../navData'
import { isSecret, setSecret } from '../../campaign/secrets'
import { damageRunningDrive, moveShip, setDrive, type Ship, shipAt, shipRows } from '../../cast/ships'
import { arrived, calledOff, departed, type DropOut, droppedOut, failed, strayed } from './story'
import { trips } from './tables'
import { fateText, involvesSecret, type Trip, tripName, tripRows, tripUnderWay, trueProgress } from './trip'

/** A ship has gone to hyperspace. */
export const jumped = event<Ship>('jumped')

const onTrip = (ctx: Ctx, trip: Trip, act: (ship: Ship) => void) =>
  telling(ctx, { causes: [tripName(ctx, trip)] }, () => {
    const ship = shipAt(ctx, trip.shipId)
    inTimeOf(ctx, ship, () => act(ship))
  })

function endAt(ctx: Ctx, trip: Trip, system: System): void {
  const endsAt = ctx.telling.at ?? nowOf(ctx)
  // The clock may have been set back to before the jump.
  const departsAt = Math.min(trip.departsAt, endsAt)
  tripRows.update(ctx, trip.id, { status: 'ended', dueAt: null, departsAt, endsAt, endedInId: system.id })
  moveShip(ctx, trip.shipId, { systemId: system.id, tripId: trip.id })
  const { course } = shipRows.get(ctx, trip.shipId)
  if (course[0]?.toId === system.id) shipRows.update(ctx, trip.shipId, { course: course.slice(1) })
}

function depart(ctx: Ctx, trip: Trip, ship: Ship): void {
  if (trip.fate?.accident === 'fails') {
    const from = systemRows.get(ctx, trip.fromId)
    endAt(ctx, trip, from)
    return void failed(ctx, { ship: who(ship), at: where(from) })
  }
  tripRows.update(ctx, trip.id, { status: 'flying', dueAt: trip.endsAt })
  moveShip(ctx, ship.id, { tripId: trip.id })
  departed(ctx, { ship: who(ship), to: where(systemRows.get(ctx, trip.toId)) })
  ctx.announce(jumped, ship)
}

function deepSpaceAlong(ctx: Ctx, trip: Trip, share: number): System {
  const point = between(systemRows.get(ctx, trip.fromId), systemRows.get(ctx, trip.toId), share)
  const place = addDeepSpace(ctx, point, trip.regions)
  // A point on a secret course gives the course away.
  if (involvesSecret(ctx, trip)) setSecret(ctx, where(place).ref, true)
  return place
}

/** A9: a craft that parts from its carrier in hyperspace comes out where the carrier then is. */
export function strandCraft(ctx: Ctx, { craft, carrier }: { craft: Actor; carrier: Ship }): void {
  const trip = tripUnderWay(ctx, carrier)!
  const place = deepSpaceAlong(ctx, trip, trueProgress(trip, nowOf(ctx, carrier)))
  moveShip(ctx, craft.id, { systemId: place.id, tripId: trip.id })
  const how = { causes: [tripName(ctx, trip)], secret: !craft.party && !carrier.party }
  telling(ctx, how, () => droppedOut(ctx, { ship: who(craft), at: where(place), how: 'early' }))
}

function dropOut(ctx: Ctx, trip: Trip, ship: Ship, how: DropOut, into?: System): void {
  const at = ctx.telling.at ?? nowOf(ctx)
  const share = trueProgress(trip, at)
  const place = into ?? deepSpaceAlong(ctx, trip, share)
  endAt(ctx, trip, place)
  if (how === 'early' && trip.fate) {
    // Whatever lay further on never happens.
    const { dc, check, margin, outcome } = trip.fate
    tripRows.update(ctx, trip.id, { fate: { dc, check, margin, outcome, share } })
  }
  droppedOut(ctx, { ship: who(ship), at: where(place), how, whim: how === 'whim' ? trip.fate?.whim : undefined })
}

function askSystem(ctx: Ctx, key: string, title: string, around: System, exceptId: number, detail?: string): System {
  const near = systemsNear(ctx, around, 6, exceptId).map((system) => ({
    id: system.id,
    name: system.name,
    detail: `${system.region}, ${squaresText(system, around)} from ${around.name}`,
  }))
  const assume = near[0]?.id ?? around.id
  return systemAt(ctx, ctx.ask({ type: 'system', key, rule: 'A8', title, detail, near, assume }, input.id), key)
}

function arrive(ctx: Ctx, trip: Trip, ship: Ship, to: System): void {
  endAt(ctx, trip, to)
  const fluctuation = trip.fate?.accident === 'fluctuation'
  arrived(ctx, { ship: who(ship), at: where(to), late: trip.endsAt - trip.expectedAt, fluctuation })
  if (settingsOf(ctx).arrivalGivesNavData && !systemRows.get(ctx, trip.fromId).deepSpace && !to.deepSpace) {
    const covers = { scope: 'route', fromId: trip.fromId, toId: to.id } as const
    addNavData(ctx, { shipId: ship.id, covers, datedAt: trip.endsAt, source: 'flown' })
  }
}

/** S5: a jury-rig holds for one jump. */
function spendJuryRig(ctx: Ctx, ship: Ship): void {
  if (ship.drive === 'rigged' && !ship.onBackup) setDrive(ctx, ship, 'damaged')
}

function leaveHyperspace(ctx: Ctx, trip: Trip, ship: Ship): void {
  const to = systemRows.get(ctx, trip.toId)
  const { accident, hullDamage = 0, whim, strayedToId } = trip.fate ?? {}
  if (accident === 'offCourse') {
    const question = `${ship.name} is off course. Where does it come out?`
    const system = systemRows.find(ctx, strayedToId) ?? askSystem(ctx, `A8:system:${trip.id}`, question, to, to.id)
    endAt(ctx, trip, system)
    strayed(ctx, { ship: who(ship), at: where(system), meant: where(to) })
  } else if (accident === 'whim') {
    const system = askSystem(ctx, `A8:system:${trip.id}`, `Where does ${ship.name} come out?`, to, 0, whim)
    dropOut(ctx, trip, ship, accident, system)
  } else if (accident === 'dropOut' || accident === 'driveDamage' || accident === 'collision') {
    dropOut(ctx, trip, ship, accident)
  } else arrive(ctx, trip, ship, to)

  if (accident === 'driveDamage') damageRunningDrive(ctx, ship)
  else spendJuryRig(ctx, ship)
  if (accident === 'collision') {
    const blow = { amount: hullDamage, type: 'normal', ignoresShields: true, ignoresArmor: true } as const
    strike(ctx, [{ target: ship, blow }], { cause: 'a hyperspace collision' })
  }
}

/** Ends a trip now, by the GM's hand: in deep space, or where it started if the ship has not jumped yet. */
export function cutShort(ctx: Ctx, trip: Trip): void {
  onTrip(ctx, trip, (ship) => {
    if (trip.status === 'flying') {
      dropOut(ctx, trip, ship, 'early')
      return spendJuryRig(ctx, ship)
    }
    tripRows.remove(ctx, trip.id)
    calledOff(ctx, { ship: who(ship), at: where(systemRows.get(ctx, trip.fromId)) })
  })
}

/** A wreck goes no further. */
export function endWrecksTrip(ctx: Ctx, { victim }: { victim: Actor }): void {
  if (victim.kind !== 'ship') return
  const trip = tripUnderWay(ctx, victim)
  if (trip) cutShort(ctx, trip)
  shipRows.update(ctx, victim.id, { course: [] })
}

const dueBy = prepared((db) => {
  const soonest = db
    .selectDistinct({ at: trips.dueAt })
    .from(trips)
    .where(lte(trips.dueAt, param('until')))
    .orderBy(trips.dueAt)
    .limit(param('limit'))
  return db.select().from(trips).where(inArray(trips.dueAt, soonest))
})

export const tripsDue = (ctx: ReadCtx, { until, limit }: { until: Instant; limit: number }): Due[] =>
  dueBy(ctx.db)
    .all({ until, limit })
    .map((trip) => {
      const ship = shipAt(ctx, trip.shipId)
      const to = where(systemRows.get(ctx, trip.toId))
      const plotting = trip.status === 'plotting'
      const accident = trip.fate?.accident
      const mishap = plotting ? accident === 'fails' : accident !== undefined && accident !== 'fluctuation'
      const planned = say`${who(ship)} ${plotting ? 'jumps for' : 'arrives at'} ${to}`
      return {
        at: trip.dueAt ?? until,
        topic: 'travel',
        for: ship,
        text: mishap ? say`${who(ship)}: ${fateText(trip)}` : planned,
        secret: mishap || (!plotting && trip.endsAt !== trip.expectedAt) || isSecret(ctx, tripName(ctx, trip).ref),
        stops: mishap || (!plotting && ship.course.length > 1),
        settle: (ctx) => onTrip(ctx, trip, (ship) => (plotting ? depart : leaveHyperspace)(ctx, trip, ship)),
      }
    })
