// N10: fire attacks whoever it has caught, as each of their turns starts.
import { type Ctx, skippably } from '../../../core'
import { FIRE } from '../../../rules/harm'
import { roll } from '../../campaign/dice'
import type { Actor } from '../actors'
import { needDefense } from '../checks'
import { hasCondition } from '../traits'
import { strike } from './harm'

export function burn(ctx: Ctx, target: Actor): void {
  if (!hasCondition(ctx, target, 'onFire')) return
  skippably(ctx, () => {
    const fortitude = needDefense(ctx, target, 'fortitude').total
    const attack = roll(ctx, {
      key: `N10:attack:${target.id}`,
      rule: 'N10',
      title: `Fire attacks ${target.name}`,
      notation: 'd20',
      modifiers: [{ source: 'Fire', value: FIRE.attack, rule: 'N10' }],
    })
    const { total } = roll(ctx, {
      key: `N10:damage:${target.id}`,
      rule: 'N10',
      title: 'Fire: damage',
      notation: FIRE.damage,
    })
    const amount = attack.total >= fortitude ? total : Math.floor(total / 2)
    strike(ctx, [{ target, blow: { amount, type: 'normal', energy: true } }], { cause: 'fire' })
  })
}
