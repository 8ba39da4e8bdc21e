import { z } from 'zod'
import { input, type ReadCtx } from '../../../core'
import { type Plot, plotLines, PLOTTING, plottingSeconds, wholeMinutes } from '../../../rules/astrogation'
import { bandAt } from '../../../rules/navData'
import { Refusal } from '../../../rules/refusal'
import { chartHours, REGIONS, regionsTravelled } from '../../../rules/regions'
import { HOUR, type Instant, MINUTE } from '../../../rules/time'
import { work } from '../../../rules/working'
import { regionInput, type System, systemAt } from '../../world/atlas'
import { groupInPlay, readLength, readPast } from '../../campaign/calendar'
import { settingsOf } from '../../campaign/settings'
import { dataFor } from '../navData'
import { ratingOf, type Ship, stayAt, systemOf } from '../../cast/ships'

/** What the GM chooses for one leg. */
const legInput = {
  toId: input.id,
  /** In place of the regions that A3 would count. */
  regions: z.array(regionInput).min(1, 'A jump passes through at least one region.').optional(),
  /** In place of the base time that A10 would give. */
  baseTime: input.typed.optional(),
  dc: input.adjustment.optional(),
}

/** What the GM chooses for the whole trip. */
const crewInput = {
  shipId: input.id,
  /** Needed only where the ship has no place yet. */
  fromId: input.id.nullish(),
  /** Null leaves the plot to the computer. */
  astrogatorId: input.id.nullable().default(null),
  aidIds: input.ids.max(20, 'At most 20 can help.').default([]),
  rounds: input.whole(PLOTTING.fewestRounds, PLOTTING.rounds).default(PLOTTING.rounds),
  /** For a jump that began earlier (A9). */
  began: input.typed.optional(),
}

export const tripInput = {
  ...crewInput,
  ...legInput,
  /** The legs after the first. The ship waits at each stop for its next plot. */
  onward: input.several(z.strictObject(legInput), 50).default([]),
}

export type TripChoice = z.output<z.ZodObject<typeof tripInput>>
export type LegChoice = z.output<z.ZodObject<typeof legInput>>
export type CrewChoice = z.output<z.ZodObject<typeof crewInput>>

export function originOf(ctx: ReadCtx, ship: Ship, fromId: number | null | undefined): System {
  const from = fromId ? systemAt(ctx, fromId, 'fromId') : systemOf(ctx, ship)
  if (!from) throw new Refusal(`Say where ${ship.name} is jumping from.`, 'fromId')
  return from
}

/** T5: one of the world's ships, which a group that is ahead has seen arrive, cannot leave before it came. */
export function plottingBegins(ctx: ReadCtx, ship: Ship, began: string | number | undefined): Instant {
  const at = readPast(ctx, began, 'began', ship)
  const isOfTheWorld = groupInPlay(ctx) !== null && ship.groupId === null
  return isOfTheWorld && began === undefined ? Math.max(at, stayAt(ctx, ship.id)?.since ?? at) : at
}

/** Everything about a leg that is known before a die is rolled. The planner and the jump both use it. */
export function legOf(ctx: ReadCtx, ship: Ship, from: System, choice: LegChoice, crew: CrewChoice, at: Instant) {
  const to = systemAt(ctx, choice.toId, 'toId')
  if (to.id === from.id) throw new Refusal(`${ship.name} would already be at ${to.name}.`, 'toId')
  const settings = settingsOf(ctx)
  const chosen = choice.regions && REGIONS.filter((region) => choice.regions?.includes(region))
  const regions = chosen ?? regionsTravelled([from.region, to.region])
  const record = dataFor(ctx, ship.id, { fromId: from.id, toId: to.id, regions }, at)
  const plot: Plot = {
    band: bandAt(record && at - record.datedAt),
    regions,
    navicomputer: ship.navicomputer,
    astromech: ship.astromech,
    aidsStack: settings.navAidsStack,
    juryRigged: ship.drive === 'rigged' && !ship.onBackup,
    rounds: crew.astrogatorId ? crew.rounds : null,
  }
  const rating = ratingOf(ship)
  const hours = chartHours(from.region, to.region)
  const charted = rating && settings.baseTime === 'chart' ? Math.max(MINUTE, wholeMinutes(hours * HOUR * rating)) : null
  return {
    from,
    to,
    record,
    plot,
    hours,
    dc: work(plotLines(plot), choice.dc),
    departsAt: at + plottingSeconds(plot.rounds),
    /** Null where it is still to be rolled, or the rating still to be asked for. */
    baseSeconds: choice.baseTime === undefined ? charted : readLength(ctx, choice.baseTime, 'baseTime'),
  }
}

export type Leg = ReturnType<typeof legOf>
