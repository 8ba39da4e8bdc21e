import type { ReadCtx } from '../../../core'
import { conditionLines } from '../../../rules/harm'
import { actorRows } from '../actors'
import type { HeldModifier, Selector, Subject } from './modifier'

const PENALISED: Selector[] = ['attack', 'checks', 'defenses', 'threshold']

/** B1: someone's own penalty on the condition track, and that of the ship they are in. */
export function trackModifiers(ctx: ReadCtx, { actor }: Subject): HeldModifier[] {
  const ship = actor.kind === 'character' ? actorRows.find(ctx, actor.aboardId) : undefined
  const penalties = [...conditionLines(actor.step), ...(ship ? conditionLines(ship.step, ship.name) : [])]
  return penalties.flatMap((penalty) => PENALISED.map((to) => ({ ...penalty, to })))
}
