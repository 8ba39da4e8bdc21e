import type { ReadCtx } from '../../../core'
import { conditionLines, HELPLESS, HELPLESSNESS } from '../../../rules/harm'
import { abilityModifier } from '../../../rules/skills'
import { type Actor, actorRows } from '../actors'
import type { HeldModifier, Selector, Subject } from './modifier'

const PENALISED: Selector[] = ['attack', 'checks', 'defenses', 'threshold']

/** N3: Dexterity counts as 0, in place of the score that the printed Reflex holds. */
function helplessness({ step, abilities }: Actor): HeldModifier[] {
  if (step !== HELPLESS) return []
  const value = HELPLESSNESS.dexterity - abilityModifier(abilities.dex ?? 10)
  return [{ to: 'reflex', source: 'Helpless: Dexterity 0', value, rule: 'N3' }]
}

/** B1: someone's own penalty on the condition track, and that of the ship they are in. */
export function trackModifiers(ctx: ReadCtx, { actor }: Subject): HeldModifier[] {
  const ship = actor.kind === 'character' ? actorRows.find(ctx, actor.aboardId) : undefined
  const penalties = [...conditionLines(actor.step), ...(ship ? conditionLines(ship.step, ship.name) : [])]
  return [...penalties.flatMap((penalty) => PENALISED.map((to) => ({ ...penalty, to }))), ...helplessness(actor)]
}
