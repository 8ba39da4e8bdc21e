// The actions that an attack takes, and the further attacks that it earns.
import type { Ctx } from '../../../core'
import { count } from '../../../rules/words'
import type { Actor } from '../../cast/actors'
import { type ActionCost, takeAction, takeSwifts } from '../../cast/checks'
import { stationActs } from '../../cast/crew'
import { endEffects, inFight, state } from '../../cast/effects'
import { takeStance } from '../../cast/traits'
import { fireInDogfight } from '../dogfights'
import { actionsOf, moving } from '../encounters'
import { spendOpportunity } from './limits'
import { setToStun, stunSettingOf } from './options'
import { hasOption, type Shot } from './shot'

/** O7 and G8: attacks that are paid for already. */
export const furtherAttacks = state<{ left: number }>('furtherAttacks', {
  name: ({ left }) => count(left, 'more attack'),
  text: 'They cost no further action.',
  lasts: { until: 'thisTurnEnds' },
  endsQuietly: true,
})

export function grantAttacks(ctx: Ctx, actor: Actor, more: number): void {
  const left = more + (furtherAttacks.first(ctx, actor)?.data.left ?? 0)
  furtherAttacks.end(ctx, actor)
  if (left > 0 && inFight(ctx, actor.id)) furtherAttacks.begin(ctx, actor, { data: { left } })
}

function switchSetting(ctx: Ctx, shot: Shot): void {
  const { attacker, weapon } = shot
  const setting = stunSettingOf(ctx, shot)
  if (Boolean(setting) === hasOption(shot, 'stun')) return
  takeAction(ctx, attacker, 'swift')
  if (setting) endEffects(ctx, [setting])
  else setToStun.begin(ctx, attacker, { data: { weapon: weapon.name } })
}

function actionFor(ctx: Ctx, { attacker, shooter, station, options, terms }: Shot, target: Actor): ActionCost {
  const wonShot =
    attacker.kind === 'ship' ? fireInDogfight(ctx, attacker, shooter, target, station === 'pilot') : undefined
  if (terms.cost !== 'standard') return 'free'
  if (furtherAttacks.has(ctx, shooter)) {
    grantAttacks(ctx, shooter, -1)
    return 'free'
  }
  const more = options.filter(({ option }) => option.addsAttack).length
  grantAttacks(ctx, shooter, more)
  return more || terms.maneuver === 'coupDeGrace' ? 'full' : (wonShot ?? 'standard')
}

export function payForShot(ctx: Ctx, shot: Shot, target: Actor): void {
  const { attacker, shooter, station, options, terms } = shot
  if (hasOption(shot, 'charge')) ctx.announce(moving, attacker)
  if (terms.cost === 'opportunity') spendOpportunity(ctx, shooter)
  else {
    const action = actionFor(ctx, shot, target)
    if (station) stationActs(ctx, attacker, station, action)
    else takeAction(ctx, attacker, action)
    if (!station && !terms.maneuver) switchSetting(ctx, shot)
  }
  for (const chosen of options) {
    if (shooter.kind === 'character') takeSwifts(ctx, shooter, chosen.option.swifts)
    takeStance(ctx, shooter, chosen)
  }
  // O5: a charge ends the turn.
  if (hasOption(shot, 'charge'))
    for (const { action, spent } of actionsOf(ctx, attacker)) if (!spent) takeAction(ctx, attacker, action)
}
