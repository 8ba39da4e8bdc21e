// The planner. It reads, and changes nothing.
import { sortBy, sumBy, uniqBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { type Plot, plotLines, PLOTTING } from '../../../rules/astrogation'
import { HELPLESS } from '../../../rules/harm'
import { BANDS } from '../../../rules/navData'
import { legOdds, type Odds, tripOdds } from '../../../rules/odds'
import { inField } from '../../../rules/refusal'
import { DAY, spanText } from '../../../rules/time'
import { work } from '../../../rules/working'
import { aboard, type Actor, theParty } from '../../cast/actors'
import { placeOf } from '../../world/atlas'
import { datesOf } from '../../campaign/calendar'
import { characterAt } from '../../cast/characters'
import { tripCost } from '../../holdings/shipCosts'
import { navView } from '../navData'
import { hasWorkingBackup, ratingOf, type Ship, shipAt, systemOf, systemOfCharacter } from '../../cast/ships'
import { astrogationSkill, skillWorking, termsOfAid } from '../../cast/checks'
import { type CrewChoice, type Leg, type LegChoice, legOf, originOf, plottingBegins, type TripChoice } from './leg'

const astrogationOf = (ctx: ReadCtx, actor: Actor) => skillWorking(ctx, actor, astrogationSkill(actor))

/** Someone whose whereabouts are unknown is taken to be at hand. */
function isAtHand(ctx: ReadCtx, actor: Actor, ship: Ship): boolean {
  const system = systemOfCharacter(ctx, actor)
  return !system || system.id === systemOf(ctx, ship)?.id
}

/** Who could plot for a ship, best first: those aboard, and for the party's ships any PC who is ashore beside it. */
export function astrogatorsFor(ctx: ReadCtx, ship: Ship) {
  const ashore = ship.party
    ? theParty(ctx).filter((actor) => !actor.aboardId && actor.groupId === ship.groupId && isAtHand(ctx, actor, ship))
    : []
  const able = uniqBy([...aboard(ctx, ship), ...ashore], ({ id }) => id).filter(
    ({ kind, step, nature }) => kind === 'character' && step !== HELPLESS && nature !== 'beast',
  )
  const rated = able.map((actor) => ({
    id: actor.id,
    name: actor.name,
    modifier: astrogationOf(ctx, actor)?.total ?? null,
  }))
  return sortBy(rated, [({ modifier }) => -(modifier ?? -99)])
}

/** Those who roll. A modifier that the sheet does not give counts as +0, and the plan says so. */
function crewOf(ctx: ReadCtx, ship: Ship, { astrogatorId, aidIds }: Pick<CrewChoice, 'astrogatorId' | 'aidIds'>) {
  const actor = astrogatorId ? characterAt(ctx, astrogatorId, 'astrogatorId') : ship
  const helping = astrogatorId
    ? aidIds.filter((id) => id !== astrogatorId).map((id) => characterAt(ctx, id, 'aidIds'))
    : []
  const helpers = helping.map((helper) => {
    const { toCheck, bonus } = termsOfAid(ctx, { helper, actor, skill: astrogationSkill(actor) })
    return { name: helper.name, bonus, modifier: (astrogationOf(ctx, helper)?.total ?? 0) + work(toCheck).total }
  })
  const unknown = [actor, ...helping].filter((each) => !astrogationOf(ctx, each)).map(({ name }) => name)
  return { name: actor.name, working: astrogationOf(ctx, actor), helpers, unknown }
}

type Crew = ReturnType<typeof crewOf>
type PlannedLeg = Leg & { choice: LegChoice; at: number; endsAt: number }

/** A8: a ship whose drive is damaged flies on its backup, as the jump will offer. */
const readyToFly = (ship: Ship): Ship =>
  ship.drive === 'damaged' && hasWorkingBackup(ship) ? { ...ship, onBackup: true } : ship

/** What is wrong with the ship, and what the plan has made of it. */
function warningsFor(ship: Ship, legs: number): string[] {
  const backup = `the backup (×${ship.backup})`
  const warnings = ship.step === HELPLESS ? [`${ship.name} is disabled.`] : []
  if (ship.drive === 'damaged') {
    const remedy = readyToFly(ship).onBackup ? `so this plan is for ${backup}` : 'and it has no working backup'
    warnings.push(`${ship.name}’s hyperdrive is damaged, ${remedy}.`)
  } else if (ship.onBackup) warnings.push(`${ship.name} is running on ${backup}.`)
  else if (ship.drive === 'rigged' && legs > 1) {
    const then = hasWorkingBackup(ship) ? `Later legs are planned for ${backup}` : 'There is no working backup'
    warnings.push(`The jury-rig holds for the first leg only. ${then}.`)
  }
  return warnings
}

/** Each later leg is plotted at the expected end of the one before, so its data has aged to that moment. */
function legsOf(ctx: ReadCtx, ship: Ship, given: TripChoice): PlannedLeg[] {
  let from = originOf(ctx, ship, given.fromId)
  let at = plottingBegins(ctx, ship, given.began)
  let flying = readyToFly(ship)
  return [given, ...given.onward].map((choice, index) => {
    const plot = () => legOf(ctx, flying, from, choice, given, at)
    const leg = { ...(index ? inField('onward', plot) : plot()), choice, at }
    from = leg.to
    // A base time that is still to be rolled is taken at the mean of 1d6 days.
    at = leg.departsAt + (leg.baseSeconds ?? Math.round(3.5 * DAY * (ratingOf(flying) ?? 1)))
    // S5: a jury-rig holds for one jump.
    if (leg.plot.juryRigged) flying = readyToFly({ ...ship, drive: 'damaged' })
    return { ...leg, endsAt: at }
  })
}

const oddsOf = ({ plot, choice }: PlannedLeg, crew: Crew, ifOnly: Partial<Plot> = {}): Odds =>
  legOdds({
    dc: work(plotLines({ ...plot, ...ifOnly }), choice.dc).total,
    hazardDie: (ifOnly.band ?? plot.band).hazardDie,
    modifier: crew.working?.total ?? 0,
    helpers: crew.helpers,
  })

interface Remedy {
  text: string
  plot?: Partial<Plot>
  /** What the planner can change at a click. */
  choice?: Partial<Pick<CrewChoice, 'astrogatorId' | 'aidIds' | 'rounds'>>
  navData?: true
}

/** What would help most: each remedy alone, by the chance of an accident that it leaves. */
function adviceFor(ctx: ReadCtx, ship: Ship, given: TripChoice, legs: PlannedLeg[], now: Odds) {
  const others = astrogatorsFor(ctx, ship).filter(({ id, modifier }) => id !== given.astrogatorId && modifier !== null)
  const helper = given.astrogatorId ? others.find(({ id }) => !given.aidIds.includes(id)) : undefined
  const remedies: Remedy[] = [
    {
      text: legs.length > 1 ? 'Fresh nav data at each stop' : 'Fresh nav data',
      plot: { band: BANDS[0] },
      navData: true,
    },
    { text: 'Not rushing', plot: { rounds: PLOTTING.rounds }, choice: { rounds: PLOTTING.rounds } },
    { text: 'A repaired hyperdrive', plot: { juryRigged: false } },
    { text: 'A navicomputer', plot: { navicomputer: true } },
    ...others.slice(0, 1).map(({ id, name }) => ({ text: `${name} as astrogator`, choice: { astrogatorId: id } })),
    ...(helper ? [{ text: `Aid from ${helper.name}`, choice: { aidIds: [...given.aidIds, helper.id] } }] : []),
  ]
  const weighed = remedies.map(({ plot, ...remedy }) => {
    const crew = crewOf(ctx, ship, { ...given, ...remedy.choice })
    return { ...remedy, odds: tripOdds(legs.map((leg) => oddsOf(leg, crew, plot))) }
  })
  const trouble = ({ accident, late }: Odds) => accident + late / 100
  return sortBy(
    weighed.filter(({ odds }) => trouble(odds) < trouble(now) - 1e-9),
    [({ odds }) => trouble(odds)],
  )
}

export function planTrip(ctx: ReadCtx, given: TripChoice) {
  const ship = shipAt(ctx, given.shipId, 'shipId')
  const planned = legsOf(ctx, ship, given)
  const crew = crewOf(ctx, ship, given)
  const date = datesOf(ctx, ship)
  const timed = planned.every(({ baseSeconds }) => baseSeconds !== null)
  const legs = planned.map((leg) => ({
    from: placeOf(ctx, leg.from),
    to: placeOf(ctx, leg.to),
    regions: leg.plot.regions,
    navData: leg.record ? navView(ctx, leg.record, leg.at) : null,
    band: leg.plot.band,
    dc: leg.dc,
    plotting: spanText(leg.departsAt - leg.at),
    baseTime: leg.baseSeconds === null ? null : spanText(leg.baseSeconds),
    expected: timed ? date(leg.departsAt + (leg.baseSeconds ?? 0)) : null,
    odds: oddsOf(leg, crew),
  }))
  const odds = tripOdds(legs.map((leg) => leg.odds))
  const seconds = sumBy(planned, (leg) => leg.departsAt - leg.at + (leg.baseSeconds ?? 0))
  return {
    legs,
    crew,
    warnings: warningsFor(ship, legs.length),
    cost: tripCost(ctx, ship, { jumps: legs.length, from: planned[0]!.at, to: planned.at(-1)!.endsAt }),
    odds,
    length: timed ? spanText(seconds, 2) : null,
    expected: legs.at(-1)?.expected ?? null,
    advice: adviceFor(ctx, ship, given, planned, odds),
  }
}
