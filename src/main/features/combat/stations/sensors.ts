import type { Ctx, ReadCtx } from '../../../core'
import { abilityModifier } from '../../../rules/skills'
import { SENSORS } from '../../../rules/stations'
import { lineIf } from '../../../rules/working'
import { postedAt } from '../../cast/crew'
import type { Ship } from '../../cast/ships'
import { output, sensorsIntelligence, systemIn } from '../shipSystems'

/** U8: ruined sensors take the ship's own Intelligence down. A named operator's skill does not draw on it. */
export function blindnessLines(ctx: Ctx, ship: Ship) {
  const score = postedAt(ctx, ship, 'sensors') ? null : ship.abilities.int
  return lineIf(
    'Ruined sensors',
    score && abilityModifier(sensorsIntelligence(ctx, ship, score)) - abilityModifier(score),
    'U8',
  )
}

/** S2, halved while the sensors are attenuated (S4). The GM who overrules disabled ones gets it whole. */
export const sensorsBonus = (ctx: ReadCtx, ship: Ship): number =>
  output(systemIn(ctx, ship, 'sensors').level, SENSORS.bonus) || SENSORS.bonus
