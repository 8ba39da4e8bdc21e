import { z } from 'zod'
import { choose, type Ctx, telling } from '../../../core'
import { hazardLine, wholeMinutes } from '../../../rules/astrogation'
import { HELPLESS } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { DAY, type Instant } from '../../../rules/time'
import { work } from '../../../rules/working'
import { type Actor, missing, needAlive, restrictIfHelpless, who } from '../../cast/actors'
import { type System, systemAt, where } from '../../world/atlas'
import { inTimeOf, momentsOf, nowOf } from '../../campaign/calendar'
import { characterAt } from '../../cast/characters'
import { runClock, warnOfFights } from '../../campaign/clock'
import { roll } from '../../campaign/dice'
import { inFight } from '../../cast/effects'
import { restrict } from '../../campaign/log'
import { setSecret } from '../../campaign/secrets'
import {
  carriersOf,
  engageBackup,
  hasWorkingBackup,
  inside,
  moveShip,
  needStill,
  ratingInput,
  ratingOf,
  type Ship,
  shipAt,
  shipRows,
  stayAt,
  systemOf,
} from '../../cast/ships'
import { astrogationSkill, check, rollAid } from '../../cast/checks'
import { splitOffer } from '../groups'
import { jumpsInSecret } from './course'
import { rollFate } from './fate'
import { type CrewChoice, type Leg, legOf, originOf, plottingBegins, type TripChoice, tripInput } from './leg'
import { plotted } from './story'
import { fateText, lastTrip, tripRows, tripView } from './trip'

export const jumpInput = {
  ...tripInput,
  /** By default, the trips of any ship but the party's, and the later legs of a secret trip. */
  secret: z.boolean().optional(),
}

function readyDrive(ctx: Ctx, ship: Ship): Ship {
  if (ship.step === HELPLESS) restrict(ctx, 'B1', ship.id, `${ship.name} is disabled.`)
  if (ship.drive === 'damaged' && !ship.onBackup) {
    const why = `${ship.name}’s hyperdrive is damaged.`
    const backup = { value: 'backup', label: `Engage the backup (×${ship.backup})` } as const
    const options = [backup, { value: 'main', label: 'Use the damaged drive' } as const]
    const question = { key: `A8:drive:${ship.id}`, rule: 'A8', title: why, options } as const
    if (hasWorkingBackup(ship) && choose(ctx, { ...question, assume: 'backup' }) === 'backup')
      engageBackup(ctx, ship, true)
    else restrict(ctx, 'A8', ship.id, why)
  }
  if (ship.hyperdrive === null && !shipAt(ctx, ship.id).onBackup) {
    const question = { key: `printed:hyperdrive:${ship.id}`, ...missing(ship, 'hyperdrive rating'), assume: 1 }
    const hyperdrive = ctx.ask({ ...question, type: 'number', min: 0.01, max: 100 }, ratingInput)
    shipRows.update(ctx, ship.id, { hyperdrive })
  }
  return shipAt(ctx, ship.id)
}

/** The check, by an astrogator with any aid, or by the computer alone (A6). */
function rollAstrogation(ctx: Ctx, ship: Ship, astrogator: Actor | undefined, crew: CrewChoice): number {
  const actor = astrogator ?? ship
  const skill = astrogationSkill(actor)
  const helpers = astrogator ? crew.aidIds.map((id) => characterAt(ctx, id, 'aidIds')) : []
  const extra = helpers.flatMap((helper) => rollAid(ctx, { helper, actor, skill }, astrogationSkill(helper)))
  return check(ctx, { key: `A7:check:${ship.id}`, rule: 'A7', actor, skill, purpose: 'to plot the jump', extra }).total
}

function astrogatorOf(ctx: Ctx, ship: Ship, { astrogatorId }: CrewChoice): Actor | undefined {
  if (!astrogatorId) return undefined
  const actor = needAlive(characterAt(ctx, astrogatorId, 'astrogatorId'), 'astrogatorId')
  restrictIfHelpless(ctx, actor)
  // Someone whose whereabouts were never entered is taken at the GM's word.
  const elsewhere = actor.aboardId && !carriersOf(ctx, shipAt(ctx, actor.aboardId)).some(({ id }) => id === ship.id)
  if (elsewhere) restrict(ctx, 'A6', actor.id, `${actor.name} is aboard another ship.`)
  return actor
}

/** A10. */
function baseSecondsOf(ctx: Ctx, ship: Ship, leg: Leg, rating: number): number {
  const days = () =>
    roll(ctx, { key: `A10:${ship.id}`, rule: 'A10', title: 'Base time in days', notation: '1d6' }).total
  return leg.baseSeconds ?? wholeMinutes(days() * DAY * rating)
}

function plotJump(ctx: Ctx, ship: Ship, from: System, given: TripChoice & { secret: boolean }, at: Instant) {
  const astrogator = astrogatorOf(ctx, ship, given)
  const leg = legOf(ctx, ship, from, given, given, at)
  const { to, departsAt, plot } = leg
  const rating = ratingOf(ship)!
  const base = baseSecondsOf(ctx, ship, leg, rating)
  const expectedAt = departsAt + base
  const id = tripRows.add(ctx, {
    shipId: ship.id,
    fromId: from.id,
    toId: to.id,
    regions: [...plot.regions],
    astrogatorId: astrogator?.id,
    rating,
    plottedAt: at,
    departsAt,
    expectedAt,
    endsAt: expectedAt,
    status: 'plotting',
    dueAt: departsAt,
  })
  const trip = { ref: `trip:${id}`, name: `${ship.name}’s jump to ${to.name}` } as const
  setSecret(ctx, trip.ref, given.secret)

  telling(ctx, { causes: [trip, who(ship), where(from), where(to)] }, () => {
    const { hazardDie } = plot.band
    const hazard = roll(ctx, {
      key: `A5:${ship.id}`,
      rule: 'A5',
      title: 'Hazard die (secret)',
      notation: `d${hazardDie}`,
    })
    const dc = work([...leg.dc.lines, hazardLine(hazard.total, hazardDie)])
    const total = rollAstrogation(ctx, ship, astrogator, given)
    const margin = total - dc.total
    const { seconds, ...details } = rollFate(ctx, ship, margin, base, rating)
    const ending = { fate: { dc, check: total, margin, ...details }, endsAt: departsAt + seconds }
    tripRows.update(ctx, id, ending)
    const course = { ship: who(ship), from: where(from), to: where(to) }
    plotted(
      ctx,
      { ...course, by: astrogator && who(astrogator), rounds: plot.rounds, expectedAt },
      { working: dc, hazard: hazard.total, margin, fate: fateText({ ...ending, expectedAt }), endsAt: ending.endsAt },
    )
  })
  return { id, departsAt }
}

type JumpChoice = z.output<z.ZodObject<typeof jumpInput>>

/** T5: a ship jumps at its own group's now, whichever group is in play. */
export function jump(ctx: Ctx, given: JumpChoice) {
  const ship = shipAt(ctx, given.shipId, 'shipId')
  const id = inTimeOf(ctx, ship, () => launch(ctx, ship, given))
  const offer = splitOffer(ctx, [ship, ...inside(ctx, ship)], `Aboard ${ship.name}`)
  return { ...tripView(ctx, tripRows.get(ctx, id)), splitOffer: offer }
}

/** Returns the id of the trip. */
function launch(ctx: Ctx, still: Ship, given: JumpChoice): number {
  needAlive(still, 'shipId')
  needStill(ctx, still, 'shipId')
  const from = originOf(ctx, still, given.fromId)
  const at = plottingBegins(ctx, still, given.began)
  const landedAt = lastTrip(ctx, still)?.endsAt ?? -Infinity
  if (at < Math.min(landedAt, nowOf(ctx))) {
    throw new Refusal(`${still.name} was on its last trip until ${momentsOf(ctx)(landedAt).text}.`, 'began')
  }
  const { toId, regions, baseTime, dc, onward } = given
  for (const leg of onward) systemAt(ctx, leg.toId, 'onward')
  const here = systemOf(ctx, still)
  if (here && here.id !== from.id) restrict(ctx, 'A9', still.id, `${still.name} is at ${here.name}, not ${from.name}.`)

  const secret = given.secret ?? jumpsInSecret(ctx, still)
  const { id, departsAt } = telling(ctx, { at }, () => {
    const ship = telling(ctx, { secret: secret }, () => readyDrive(ctx, still))
    // A jump that began earlier finds the ship at its start then, wherever it has been put since.
    const last = stayAt(ctx, ship.id)
    if (ship.systemId !== from.id || !last || last.since > at) moveShip(ctx, ship.id, { systemId: from.id })
    shipRows.update(ctx, ship.id, { course: onward.length ? [{ toId, regions, baseTime, dc }, ...onward] : [] })
    return plotJump(ctx, ship, from, { ...given, secret }, at)
  })
  ctx.step.about = `${still.name} to ${systemAt(ctx, given.toId, 'toId').name}`
  // A6: plotting time passes on the clock. In a fight the rounds count it down, and other ships plot off stage.
  const waits = still.party && !inFight(ctx, still.id)
  if (waits) warnOfFights(ctx, departsAt)
  runClock(ctx, Math.max(nowOf(ctx), waits ? departsAt : -Infinity))
  return id
}
