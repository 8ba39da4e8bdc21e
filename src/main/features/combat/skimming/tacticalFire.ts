import { type Ctx, type Named, type ReadCtx, say, sayAll } from '../../../core'
import { atLeast } from '../../../rules/sizes'
import { signed } from '../../../rules/words'
import { type Actor, actorRows, who } from '../../cast/actors'
import { endEffects } from '../../cast/effects'
import { placeInFight } from '../encounters'
import { entry, restrict } from '../../campaign/log'
import type { Ship } from '../../cast/ships'
import { isUnder } from '../shipSystems'
import { takeAction } from '../../cast/checks'
import { modifierFor, targetText } from '../../cast/modifiers'
import { layingTacticalFire, trenchRun, underTacticalFire } from './states'

const isFoe = (ctx: ReadCtx, { id, party }: Actor) => placeInFight(ctx, id)?.combatant.foe ?? !party

/** U2 and U3. */
const isImmune = (ctx: ReadCtx, craft: Actor, source: Actor) =>
  isUnder(ctx, craft, source) || (trenchRun.has(ctx, craft) && isFoe(ctx, craft) !== isFoe(ctx, source))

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
  layingTacticalFire.begin(ctx, ship, { lasts })
  const immune = targets.filter((target) => isImmune(ctx, target, ship))
  const reached = targets.filter((target) => !immune.includes(target))
  const modifier = modifierFor(applies, value)
  for (const target of reached) underTacticalFire.begin(ctx, target, { aboutId: ship.id, modifier, lasts })
  laid(ctx, {
    ship: who(ship),
    on: reached.map(who),
    effect: `${signed(value)} to ${targetText(applies)}`,
    immune: immune.map(who),
  })
}

/** A craft that has just become immune sheds the tactical fire that was already on it. */
export function shedTacticalFire(ctx: Ctx, craft: Actor): void {
  const shed = underTacticalFire
    .on(ctx, craft)
    .filter(({ aboutId }) => isImmune(ctx, craft, actorRows.get(ctx, aboutId!)))
  endEffects(ctx, shed)
}
