// What a collision does to the people aboard.
import { choose, type Ctx, type ReadCtx } from '../../../core'
import { atLeast, type Size } from '../../../rules/sizes'
import { type Actor, who } from '../../cast/actors'
import { characterRows, noForcePoint, spendForcePoint } from '../../cast/characters'
import { postedAt, stationsOf } from '../../cast/crew'
import { state } from '../../cast/effects'
import { slay } from '../../cast/harm'
import { disembark, inside } from '../../cast/ships'
import { escaped, thrownDown } from './story'

/** Where the GM says that someone is. */
export interface Seat {
  id: number
  near?: boolean
  secured?: boolean
}

const peopleOn = (ctx: ReadCtx, ship: Actor) => inside(ctx, ship).filter(({ kind }) => kind === 'character')

/** K7: only a smaller object can leave anyone out of the impact. */
export const hasRoom = (ship: Actor, other?: Size): boolean => other !== undefined && !atLeast(other, ship.size)

/** Unless the GM says otherwise, whoever is at a station is strapped in, and a small impact is far from everyone. */
export function occupantsOf(ctx: ReadCtx, ship: Actor, other: Size | undefined, seats: Seat[] = []) {
  const posted = stationsOf(ship).map((station) => postedAt(ctx, ship, station)?.id)
  return peopleOn(ctx, ship).map((actor) => {
    const { near = false, secured = posted.includes(actor.id) } = seats.find(({ id }) => id === actor.id) ?? {}
    return { actor, near: near || !hasRoom(ship, other), secured }
  })
}

const prone = state('prone', { name: 'Prone', rule: 'K7', lasts: { until: 'encounterEnd' } })

export function knockProne(ctx: Ctx, actor: Actor): void {
  if (prone.has(ctx, actor)) return
  prone.begin(ctx, actor)
  thrownDown(ctx, { who: who(actor) })
}

function escapes(ctx: Ctx, actor: Actor, ship: Actor): boolean {
  const { destinyPoints } = characterRows.get(ctx, actor.id)
  const lack = noForcePoint(ctx, actor)
  if (lack && !destinyPoints) return false
  const way = choose(ctx, {
    key: `K5:escape:${actor.id}`,
    rule: 'K5',
    title: `Does ${actor.name} escape from ${ship.name}?`,
    options: [
      { value: 'force', label: 'Spend a Force Point', disabled: lack },
      {
        value: 'destiny',
        label: 'Spend a Destiny Point',
        disabled: destinyPoints ? undefined : `${actor.name} has no Destiny Points.`,
      },
      { value: 'stay', label: 'Go down with the ship' },
    ],
    assume: lack ? 'destiny' : 'force',
  })
  if (way === 'stay') return false
  if (way === 'force') spendForcePoint(ctx, actor, 'outsideLimit')
  else characterRows.update(ctx, actor.id, { destinyPoints: destinyPoints - 1 })
  escaped(ctx, { who: who(actor), ship: who(ship), point: way === 'force' ? 'Force Point' : 'Destiny Point' })
  disembark(ctx, actor)
  return true
}

/** K5: whoever does not buy their way out of a destroyed rammer dies with it, and its craft are lost. */
export function abandon(ctx: Ctx, rammer: Actor): void {
  const lost = inside(ctx, rammer).filter((actor) => actor.kind === 'ship' || !escapes(ctx, actor, rammer))
  slay(ctx, lost)
}
