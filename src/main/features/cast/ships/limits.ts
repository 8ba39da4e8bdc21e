import type { Ctx, ReadCtx } from '../../../core'
import { CORVETTE } from '../../../rules/capitalShips'
import { settingsOf } from '../../campaign/settings'
import { restrict } from '../../campaign/log'
import type { Ship } from './ship'

/** V1: each way in which a corvette breaks the limits of its size. */
export function corvetteFaults(ctx: ReadCtx, ship: Ship): string[] {
  if (ship.size !== 'Corvette') return []
  if (!settingsOf(ctx).corvettes) return ['The Corvette size is switched off in this campaign.']
  const { mostSr, fewestCrew, mostCrew } = CORVETTE
  const crew = ship.complement ?? fewestCrew
  return [
    (ship.sr ?? 0) > mostSr && `A corvette’s shields go up to SR ${mostSr}.`,
    ship.modifications.includes('Combat thrusters') && 'A corvette cannot mount combat thrusters.',
    (crew < fewestCrew || crew > mostCrew) && `A corvette has a crew of ${fewestCrew} to ${mostCrew}.`,
  ].filter((fault) => fault !== false)
}

/** A fault that the GM has already allowed is not raised again. */
export function checkLimits(ctx: Ctx, ship: Ship, before?: Ship): void {
  const allowed = before ? corvetteFaults(ctx, before) : []
  const faults = corvetteFaults(ctx, ship).filter((fault) => !allowed.includes(fault))
  if (faults.length) restrict(ctx, 'V1', ship.id, faults.join(' '))
}
