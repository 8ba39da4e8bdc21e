import type { Ctx } from '../../../core'
import type { Actor } from '../actors'
import { endEffects, state } from '../effects'

/** They go before someone's own hit points, and the damage still counts against the threshold. */
export const bonusHitPoints = state<{ left: number }>('bonusHitPoints', {
  name: 'Bonus hit points',
  text: 'Damage comes off these first.',
  lasts: { until: 'encounterEnd' },
  figure: ({ left }) => ({ value: left }),
})

export function drainBonusHitPoints(ctx: Ctx, actor: Actor, amount: number): void {
  let owed = amount
  for (const effect of bonusHitPoints.on(ctx, actor)) {
    const left = effect.data.left - owed
    owed = Math.max(0, -left)
    if (left > 0) bonusHitPoints.change(ctx, effect, { left })
    else endEffects(ctx, [effect])
  }
}
