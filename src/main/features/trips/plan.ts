import { sortBy, uniqBy } from 'es-toolkit'
import type { z } from 'zod'
import type { ReadCtx } from '../../core'
import { spanText } from '../../rules/time'
import { aboard, type Actor, theParty } from '../actors'
import { placeOf } from '../atlas'
import { datesOf, readPast } from '../calendar'
import { characterAt } from '../characters'
import { navView } from '../navData'
import { ratingOf, type Ship, shipAt } from '../ships'
import { astrogationSkill, skillWorking } from '../stats'
import { type crewInput, type legInput, legOf, originOf } from './leg'

export const astrogationOf = (ctx: ReadCtx, actor: Actor) => skillWorking(ctx, actor, astrogationSkill(actor))

/** Who could plot for a ship, best first: those aboard, and for the party's ships any PC who is aboard no other. */
export function astrogatorsFor(ctx: ReadCtx, ship: Ship) {
  const ashore = ship.party ? theParty(ctx).filter(({ aboardId }) => !aboardId) : []
  const able = uniqBy([...aboard(ctx, ship), ...ashore], ({ id }) => id).filter(
    ({ kind, slain, nature }) => kind === 'character' && !slain && nature !== 'beast',
  )
  const rated = able.map((actor) => ({
    id: actor.id,
    name: actor.name,
    modifier: astrogationOf(ctx, actor)?.total ?? null,
  }))
  return sortBy(rated, [({ modifier }) => -(modifier ?? -99)])
}

export function planJump(ctx: ReadCtx, given: z.output<z.ZodObject<typeof crewInput & typeof legInput>>) {
  const ship = shipAt(ctx, given.shipId, 'shipId')
  const at = readPast(ctx, given.began, 'began')
  const leg = legOf(ctx, ship, originOf(ctx, ship, given.fromId), given, given, at)
  const plotter = given.astrogatorId ? characterAt(ctx, given.astrogatorId, 'astrogatorId') : ship
  return {
    from: placeOf(ctx, leg.from),
    to: placeOf(ctx, leg.to),
    regions: leg.plot.regions,
    navData: leg.record ? navView(ctx, leg.record, at) : null,
    band: leg.plot.band,
    dc: leg.dc,
    modifier: astrogationOf(ctx, plotter),
    rating: ratingOf(ship),
    plotting: spanText(leg.departsAt - at),
    baseTime: leg.baseSeconds === null ? null : spanText(leg.baseSeconds),
    expected: leg.baseSeconds === null ? null : datesOf(ctx)(leg.departsAt + leg.baseSeconds),
  }
}
