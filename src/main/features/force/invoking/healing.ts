// The parts that mend.
import { sumBy } from 'es-toolkit'
import type { Ctx } from '../../../core'
import { actorRows, hpOf, persistentSteps, who } from '../../cast/actors'
import { endEffects } from '../../cast/effects'
import { bonusHitPoints, heal, moveUp, strike } from '../../cast/harm'
import { hasPart, partsOf } from '../catalog'
import { rollDice, stillStanding } from './harming'
import { brought } from './story'
import type { Casting, Verdict } from './use'

/** W18. */
export function mend(ctx: Ctx, casting: Casting, hits: Verdict[]): void {
  const { listing, user, parts } = casting
  const heals = partsOf(parts, 'heal')
  const steps = sumBy(partsOf(parts, 'recover'), (part) => part.steps)
  const rolled = hits.length && rollDice(ctx, casting, 'healing', heals)
  let healed = 0
  for (const { target } of stillStanding(ctx, hits)) {
    const step = Math.max(persistentSteps(ctx, target), target.step - steps)
    if (heals.length) {
      const amount = rolled + target.level * sumBy(heals, ({ perLevel }) => perLevel)
      healed += Math.min(amount, target.hpLost)
      heal(ctx, target, amount, undefined, step)
    } else if (step < target.step && hpOf(target) !== 0) moveUp(ctx, target, step)
  }
  const amount = hasPart(parts, 'toll') ? Math.floor(healed / 2) : 0
  const blow = { amount, type: 'normal', ignoresShields: true, ignoresArmor: true } as const
  if (amount && !actorRows.get(ctx, user.id).slain) strike(ctx, [{ target: user, blow }], { cause: listing.name })
}

/** W27. Bonus hit points do not add up: the larger number stands. */
export function bolster(ctx: Ctx, casting: Casting, hits: Verdict[]): void {
  const left = hits.length && rollDice(ctx, casting, 'bonus hit points', partsOf(casting.parts, 'bonusHp'))
  for (const { target } of stillStanding(ctx, hits)) {
    const earlier = bonusHitPoints.on(ctx, target)
    if (left <= sumBy(earlier, ({ data }) => data.left)) continue
    endEffects(ctx, earlier)
    bonusHitPoints.begin(ctx, target, { data: { left } })
    brought(ctx, { name: casting.listing.name, target: who(target), what: `${left} bonus hit points` })
  }
}
