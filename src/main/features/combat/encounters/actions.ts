import type { Ctx, ReadCtx } from '../../../core'
import type { Actor } from '../../cast/actors'
import { restrict } from '../../campaign/log'
import type { ActionCost } from '../../cast/checks'
import { combatantRows, placeInFight } from './fight'

/** B6, smallest first. Any can stand in for a smaller one. */
export const ACTIONS = ['swift', 'move', 'standard'] as const

/** Who spends from which allowance: the combatant, a character who acts on their ship's turn, or a station's crew. */
const spender = (combatantActorId: number, actorId: number, station?: string): string =>
  station ?? (actorId === combatantActorId ? 'own' : `crew:${actorId}`)

export function spendAction(
  ctx: Ctx,
  { actor, cost, station }: { actor: Actor; cost: ActionCost; station?: string },
): void {
  const combatant = cost === 'free' ? undefined : placeInFight(ctx, actor.id)?.combatant
  if (!combatant || cost === 'free') return
  const key = spender(combatant.actorId, actor.id, station)
  const spent = combatant.spent[key] ?? []
  const left = ACTIONS.filter((action) => !spent.includes(action))
  const used =
    cost === 'full' ? left : left.filter((action) => ACTIONS.indexOf(action) >= ACTIONS.indexOf(cost)).slice(0, 1)
  if (used.length < (cost === 'full' ? ACTIONS.length : 1)) {
    const whose = station ? `${actor.name}’s crew at that station` : actor.name
    restrict(ctx, 'B6', `${actor.id}:${key}`, `${whose} has no ${cost === 'full' ? 'full-round' : cost} action left.`)
  }
  combatantRows.update(ctx, combatant.id, { spent: { ...combatant.spent, [key]: [...spent, ...used] } })
}

/** Someone's actions this turn, largest first; none outside a fight. */
export function actionsOf(ctx: ReadCtx, actor: Actor, station?: string) {
  const combatant = placeInFight(ctx, actor.id)?.combatant
  const spent = combatant?.spent[spender(combatant.actorId, actor.id, station)] ?? []
  return combatant ? ACTIONS.toReversed().map((action) => ({ action, spent: spent.includes(action) })) : []
}

export type ActionsLeft = ReturnType<typeof actionsOf>
