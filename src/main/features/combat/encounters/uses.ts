// Feats and talents that can be used only so often in an encounter. The count goes when the fight does.
import type { Ctx, ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { type Actor, actorRows } from '../../cast/actors'
import { type Combatant, combatantRows, placeInFight } from './fight'

/** G17 gives Riposte. The others are from memory. */
export const ONCE_AN_ENCOUNTER = ['Riposte', 'Born Leader', 'Rally']

/** `(2/encounter)` or `(once per encounter)`. */
const LIMIT = / ?\((once|twice|\d{1,2}) ?(?:\/|per |an )encounter\)/i

const bare = (name: string) => name.replace(LIMIT, '')

function limitOf(name: string): number | undefined {
  const written = LIMIT.exec(name)?.[1]?.toLowerCase()
  if (written) return { once: 1, twice: 2 }[written] ?? Number(written)
  return ONCE_AN_ENCOUNTER.some((known) => folded(known) === folded(name)) ? 1 : undefined
}

/** A ship's place also keeps count for its crew. */
const keyOf = (actor: Actor, name: string) => `${actor.id}:${folded(bare(name))}`

/** Someone's counted feats and talents. Outside a fight, all are unspent. */
export function usesOf(ctx: ReadCtx, actor: Actor) {
  const used = placeInFight(ctx, actor.id)?.combatant.used ?? {}
  return [...new Set([...actor.talents, ...actor.feats])].flatMap((name) => {
    const most = limitOf(name)
    return most ? { name: bare(name), most, left: Math.max(0, most - (used[keyOf(actor, name)] ?? 0)) } : []
  })
}

const useCalled = (ctx: ReadCtx, actor: Actor, name: string) =>
  usesOf(ctx, actor).find((use) => folded(use.name) === folded(name))

export const usesLeft = (ctx: ReadCtx, actor: Actor, name: string): number => useCalled(ctx, actor, name)?.left ?? 0

export function spendUse(ctx: Ctx, actor: Actor, name: string): void {
  const combatant = placeInFight(ctx, actor.id)?.combatant
  const key = keyOf(actor, name)
  if (combatant)
    combatantRows.update(ctx, combatant.id, { used: { ...combatant.used, [key]: (combatant.used[key] ?? 0) + 1 } })
}

export function setUsesLeft(ctx: Ctx, combatant: Combatant, name: string, left: number): void {
  const actor = actorRows.get(ctx, combatant.actorId)
  const use = useCalled(ctx, actor, name)
  if (!use) throw new Refusal(`${actor.name} has nothing called ${name} that is counted by the encounter.`, 'name')
  if (left > use.most) throw new Refusal(`${use.name} has at most ${use.most} in an encounter.`, 'left')
  ctx.step.about = use.name
  combatantRows.update(ctx, combatant.id, { used: { ...combatant.used, [keyOf(actor, name)]: use.most - left } })
}
