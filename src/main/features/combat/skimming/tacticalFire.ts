import { type Ctx, type Named, type ReadCtx, say, sayAll } from '../../../core'
import { atLeast } from '../../../rules/sizes'
import { signed } from '../../../rules/words'
import { type Actor, actorRows, who } from '../../cast/actors'
import { addEffect, effectsOn, removeEffects, targetText } from '../../cast/effects'
import { placeInFight } from '../encounters'
import { entry, restrict } from '../../campaign/log'
import type { Ship } from '../../cast/ships'
import { isUnder } from '../shipSystems'
import { takeAction } from '../../cast/checks'

const isFoe = (ctx: ReadCtx, { id, party }: Actor) => placeInFight(ctx, id)?.combatant.foe ?? !party

/** U2 and U3. */
const isImmune = (ctx: ReadCtx, craft: Actor, source: Actor) =>
  isUnder(ctx, craft, source) ||
  (effectsOn(ctx, craft.id, 'trench').length > 0 && isFoe(ctx, craft) !== isFoe(ctx, source))

const laid = entry<{ ship: Named; on: Named[]; effect: string; immune: Named[] }>('tacticalFire', {
  topic: 'fight',
  text: ({ ship, on, effect, immune }) =>
    say`${ship} lays down tactical fire${on.length > 0 && say`: ${effect} for ${sayAll(on)}`}.${immune.length > 0 && say` It cannot touch ${sayAll(immune)}.`}`,
})

/** B10: a capital ship gives up its attacks for a round, for an effect on those near it. */
export function layTacticalFire(
  ctx: Ctx,
  ship: Ship,
  targets: Actor[],
  { applies, value }: { applies: string; value: number },
): void {
  if (!atLeast(ship.size, 'Corvette')) restrict(ctx, 'B10', ship.id, `${ship.name} is no capital ship.`)
  takeAction(ctx, ship, 'standard')
  const lasts = { until: 'turnStart', of: ship.id } as const
  addEffect(ctx, ship.id, { label: 'Laying tactical fire', applies: 'tacticalFire', rule: 'B10', lasts })
  const immune = targets.filter((target) => isImmune(ctx, target, ship))
  const reached = targets.filter((target) => !immune.includes(target))
  for (const { id } of reached)
    addEffect(ctx, id, { label: 'Tactical fire', applies, value, aboutId: ship.id, rule: 'B10', lasts })
  laid(ctx, {
    ship: who(ship),
    on: reached.map(who),
    effect: `${signed(value)} to ${targetText(applies)}`,
    immune: immune.map(who),
  })
}

/** A craft that has just become immune sheds the tactical fire that was already on it. */
export function shedTacticalFire(ctx: Ctx, craft: Actor): void {
  const shed = effectsOn(ctx, craft.id).filter(({ rule, aboutId }) => {
    const source = rule === 'B10' && actorRows.find(ctx, aboutId)
    return source && isImmune(ctx, craft, source)
  })
  removeEffects(ctx, shed)
}
