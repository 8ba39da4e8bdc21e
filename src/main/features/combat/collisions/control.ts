// K1: a ship that nobody is flying.
import { choose, type Ctx, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { count } from '../../../rules/words'
import { type Actor, actorRows, needPrinted, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { holderOf } from '../../cast/crew'
import { endEffects, isTimed, remainingText } from '../../cast/effects'
import { combatantRows, orderOf, ownPlace } from '../encounters'
import { restrict } from '../../campaign/log'
import { shipRows } from '../../cast/ships'
import { collide } from './impact'
import { isUncontrolled, lastMoveOf, pilotIsHelpless } from './motion'
import { controlChanged, drifted } from './story'
import { type Stall, stalled, uncontrolled } from '../shipSystems'
import { lastMove } from '../stations'

/** The stops that a pilot can end by taking the ship in hand. */
const stopsOf = (ctx: ReadCtx, ship: Actor) => stalled.on(ctx, ship).filter(({ data }) => data.cause !== 'engines')

function stop(ctx: Ctx, ship: Actor, cause: Stall): void {
  lastMove.end(ctx, ship)
  stalled.begin(ctx, ship, { data: { cause } })
}

export function controlOf(ctx: ReadCtx, ship: Actor) {
  const lost = uncontrolled.first(ctx, ship)
  return {
    on: settingsOf(ctx).collisions,
    uncontrolled: lost ? { remaining: remainingText(ctx, lost), squares: lastMoveOf(ctx, ship) } : null,
    stopped: stopsOf(ctx, ship)[0]?.label ?? null,
  }
}

export function loseControl(ctx: Ctx, ship: Actor): void {
  if (isUncontrolled(ctx, ship)) throw new Refusal(`${ship.name} is already out of control.`)
  uncontrolled.begin(ctx, ship)
  controlChanged(ctx, { who: who(ship), news: 'lost' })
}

/** A pilot's death leaves the controls empty until someone takes the ship in hand. */
export function losePilot(ctx: Ctx, { victim }: { victim: Actor }): void {
  const ship = settingsOf(ctx).collisions && actorRows.find(ctx, victim.aboardId)
  if (!ship || ship.slain || !ownPlace(ctx, ship.id) || isUncontrolled(ctx, ship)) return
  if (holderOf(ctx, ship, 'pilot') === victim.id) loseControl(ctx, ship)
}

export function regainControl(ctx: Ctx, ship: Actor): void {
  const states = [...uncontrolled.on(ctx, ship), ...stopsOf(ctx, ship)]
  if (!states.length) throw new Refusal(`${ship.name} is under control.`)
  if (pilotIsHelpless(ctx, ship)) restrict(ctx, 'K1', ship.id, `The pilot of ${ship.name} is helpless.`)
  if (states.some(isTimed)) restrict(ctx, 'U5', ship.id, `${ship.name} cannot be steered yet, with its bridge gone.`)
  endEffects(ctx, states)
  controlChanged(ctx, { who: who(ship), news: 'regained' })
}

function whatItMeets(ctx: Ctx, ship: Actor, encounterId: number, squares: number): Actor | string | undefined {
  const others = orderOf(ctx, { id: encounterId })
    .map(({ actorId }) => actorRows.get(ctx, actorId))
    .filter(({ id, kind, slain, aboardId }) => kind === 'ship' && !slain && !aboardId && id !== ship.id)
  const answer = choose<string>(ctx, {
    key: `K1:path:${ship.id}`,
    rule: 'K1',
    title: `${ship.name} runs on for ${count(squares, 'square')}. Is anything in its way?`,
    options: [
      { value: 'nothing', label: 'Nothing' },
      { value: 'obstacle', label: 'A fixed obstacle' },
      ...others.map(({ id, name }) => ({ value: String(id), label: name })),
    ],
    assume: 'nothing',
  })
  return answer === 'obstacle' ? 'an obstacle' : others.find(({ id }) => String(id) === answer)
}

/** At the start of a combatant's turn. */
export function driftOn(ctx: Ctx, ship: Actor): void {
  const place = ship.kind === 'ship' && !ship.aboardId && settingsOf(ctx).collisions && ownPlace(ctx, ship.id)
  if (!place) return
  if (pilotIsHelpless(ctx, ship) && !isUncontrolled(ctx, ship)) loseControl(ctx, ship)
  if (!isUncontrolled(ctx, ship) || stopsOf(ctx, ship).length) return
  if (lastMoveOf(ctx, ship) === null) needPrinted(ctx, ship, 'speed')
  const squares = lastMoveOf(ctx, ship) ?? 0
  if (squares) {
    drifted(ctx, { who: who(ship), squares })
    combatantRows.update(ctx, place.combatant.id, { movedInRound: place.round })
  }
  if (shipRows.get(ctx, ship.id).civilian) {
    stop(ctx, ship, 'settled')
    return void controlChanged(ctx, { who: who(ship), news: 'settled' })
  }
  const into = squares ? whatItMeets(ctx, ship, place.combatant.encounterId, squares) : undefined
  if (into && collide(ctx, { ship, into, evading: typeof into === 'string' ? [] : [into] }))
    stop(ctx, ship, 'collision')
}
