// A whole attack, with the attacks of opportunity that it provokes (F6).
import { type Ctx, type Named, say } from '../../../core'
import type { Attack } from '../../../rules/attacks'
import { HELPLESS } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { includesName } from '../../../rules/words'
import { type Actor, actorRows, needAbility, needAlive, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { entry, restrict } from '../../campaign/log'
import { restrictInHyperspace } from '../encounters'
import { payForShot, spendOpportunity } from './limits'
import { resolveShot } from './resolve'
import { type AttackChoice, shotOf } from './shot'

const aborted = entry<{ who: Named }>('attack.aborted', {
  topic: 'fight',
  text: ({ who }) => say`${who}’s attack of opportunity is aborted, and wasted for the round.`,
})

const LAST_MOMENT_SHOT = { feat: 'Last-Moment Shot', needsFeat: 'Point Blank Shot', needsDexterity: 14 }

const hasLastMomentShot = (ctx: Ctx, actor: Actor) =>
  settingsOf(ctx).lastMomentShot && includesName(actor.feats, LAST_MOMENT_SHOT.feat)

/** F6: only the feat allows an attack of opportunity with a two-handed ranged weapon. */
const fitsOpportunity = (ctx: Ctx, actor: Actor, { kind, twoHanded }: Attack) =>
  kind !== 'ranged' || !twoHanded || hasLastMomentShot(ctx, actor)

function shootsFirst(ctx: Ctx, actor: Actor, weapon: Attack): boolean {
  if (weapon.kind !== 'ranged' || !hasLastMomentShot(ctx, actor)) return false
  const { needsFeat, needsDexterity } = LAST_MOMENT_SHOT
  if (!includesName(actor.feats, needsFeat) || needAbility(ctx, actor, 'dex') < needsDexterity) {
    restrict(ctx, 'F6', `feat:${actor.id}`, `Last-Moment Shot needs ${needsFeat} and Dexterity ${needsDexterity}.`)
  }
  return true
}

const canAct = (ctx: Ctx, { id }: Actor) => actorRows.get(ctx, id).step < HELPLESS

function takeOpportunity(ctx: Ctx, { id }: Actor, against: Actor): void {
  const maker = actorRows.get(ctx, id)
  const target = actorRows.get(ctx, against.id)
  const weapon =
    maker.attacks.find(({ kind }) => kind !== 'ranged') ??
    maker.attacks.find((each) => fitsOpportunity(ctx, maker, each))
  if (!weapon) throw new Refusal(`${maker.name} has no weapon for an attack of opportunity.`, 'provokedIds')
  if (!target.slain) resolveShot(ctx, shotOf(ctx, maker, { weapon: weapon.name, byPilot: false }, [target]), [target])
}

/** Attacks of opportunity come first, unless it is a Last-Moment Shot, which may abort them (F6). */
export function attack(ctx: Ctx, given: AttackChoice) {
  const living = (field: string) => (id: number) => {
    if (id === given.attackerId && field !== 'attackerId')
      throw new Refusal('Choose someone other than the attacker.', field)
    return needAlive(actorRows.get(ctx, id), field)
  }
  const attacker = living('attackerId')(given.attackerId)
  const targets = given.targetIds.map(living('targetIds'))
  const provoked = given.provokedIds.map(living('provokedIds'))
  const shot = shotOf(ctx, attacker, given, targets)
  ctx.step.about = attacker.name
  restrictInHyperspace(ctx, [attacker, ...targets])
  if (given.cost === 'opportunity' && !fitsOpportunity(ctx, attacker, shot.weapon)) {
    restrict(
      ctx,
      'F6',
      `twoHanded:${attacker.id}`,
      'An attack of opportunity with a two-handed ranged weapon needs Last-Moment Shot.',
    )
  }
  payForShot(ctx, shot, given.cost)
  for (const maker of provoked) spendOpportunity(ctx, maker)

  if (!provoked.length || shootsFirst(ctx, attacker, shot.weapon)) {
    const result = resolveShot(ctx, shot, targets, given)
    for (const maker of provoked) {
      const { hpLost, step } = actorRows.get(ctx, maker.id)
      if (hpLost > maker.hpLost || step > maker.step || result.reactedIds.includes(maker.id))
        aborted(ctx, { who: who(maker) })
      else takeOpportunity(ctx, maker, attacker)
    }
    return result
  }
  for (const maker of provoked) takeOpportunity(ctx, maker, attacker)
  const standing = targets.map(({ id }) => actorRows.get(ctx, id)).filter(({ slain }) => !slain)
  if (!canAct(ctx, attacker) || !standing.length) return null
  return resolveShot(ctx, shotOf(ctx, actorRows.get(ctx, attacker.id), given, standing), standing, given)
}
