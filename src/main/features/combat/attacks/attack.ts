// A whole attack, with the attacks of opportunity that it provokes (F6).
import { type Ctx, type Named, say, telling } from '../../../core'
import type { Attack } from '../../../rules/attacks'
import { HELPLESS } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { type Actor, actorRows, needAbility, needAlive, who } from '../../cast/actors'
import { takeInHand, weaponsInHand, weaponSources } from '../../cast/checks'
import { hasFeat } from '../../cast/traits'
import { settingsOf } from '../../campaign/settings'
import { entry, restrict } from '../../campaign/log'
import { restrictInHyperspace, squadOf } from '../encounters'
import { followUp } from './aftermath'
import { payForShot } from './cost'
import type { AttackChoice } from './input'
import { checkAttacker, checkMeleeReach, spendOpportunity } from './limits'
import { checkManeuver } from './maneuvers'
import { resolveShot } from './resolve'
import { type Shot, shotOf } from './shot'

const aborted = entry<{ who: Named }>('attack.aborted', {
  topic: 'fight',
  text: ({ who }) => say`${who}’s attack of opportunity is aborted, and wasted for the round.`,
})

const LAST_MOMENT_SHOT = { feat: 'Last-Moment Shot', needsFeat: 'Point Blank Shot', needsDexterity: 14 }

const hasLastMomentShot = (ctx: Ctx, actor: Actor) =>
  settingsOf(ctx).lastMomentShot && hasFeat(actor, LAST_MOMENT_SHOT.feat)

/** F6: only the feat allows an attack of opportunity with a two-handed ranged weapon. */
const fitsOpportunity = (ctx: Ctx, actor: Actor, { kind, twoHanded }: Attack) =>
  kind !== 'ranged' || !twoHanded || hasLastMomentShot(ctx, actor)

function shootsFirst(ctx: Ctx, actor: Actor, weapon: Attack): boolean {
  if (weapon.kind !== 'ranged' || !hasLastMomentShot(ctx, actor)) return false
  const { needsFeat, needsDexterity } = LAST_MOMENT_SHOT
  if (!hasFeat(actor, needsFeat) || needAbility(ctx, actor, 'dex') < needsDexterity) {
    restrict(ctx, 'F6', `feat:${actor.id}`, `Last-Moment Shot needs ${needsFeat} and Dexterity ${needsDexterity}.`)
  }
  return true
}

const canAct = (ctx: Ctx, { id }: Actor) => actorRows.get(ctx, id).step < HELPLESS

/** The shot and what it sets off, as the caller is told of it. */
function fire(ctx: Ctx, shot: Shot, targets: Actor[]) {
  const causes = ctx.gather(weaponSources, { actor: shot.attacker, weapon: shot.weapon })
  const resolved = telling(ctx, { causes }, () => resolveShot(ctx, shot, targets))
  followUp(ctx, resolved)
  const { forecast, outcomes } = resolved
  return {
    ...forecast,
    hitIds: outcomes.flatMap(({ hit, target }) => (hit ? target.id : [])),
    reactedIds: outcomes.flatMap(({ answer, target }) => (answer?.reacted ? target.id : [])),
  }
}

function takeOpportunity(ctx: Ctx, { id }: Actor, against: Actor): void {
  const maker = actorRows.get(ctx, id)
  const target = actorRows.get(ctx, against.id)
  const weapons = weaponsInHand(ctx, maker)
  const weapon =
    weapons.find(({ kind }) => kind !== 'ranged') ?? weapons.find((each) => fitsOpportunity(ctx, maker, each))
  if (!weapon) throw new Refusal(`${maker.name} has no weapon for an attack of opportunity.`, 'provokedIds')
  const terms = { weapon: weapon.name, cost: 'opportunity', provoked: true } as const
  if (!target.slain) fire(ctx, shotOf(ctx, maker, terms, [target]), [target])
}

const stillAlive = (ctx: Ctx, actors: Actor[]): Actor[] =>
  actors.map(({ id }) => actorRows.get(ctx, id)).filter(({ slain }) => !slain)

/** Attacks of opportunity come first, unless it is a Last-Moment Shot, which may abort them (F6). */
function attackAlone(ctx: Ctx, attacker: Actor, given: AttackChoice, targets: Actor[], provoked: Actor[]) {
  const shot = shotOf(ctx, attacker, given, targets)
  restrictInHyperspace(ctx, [attacker, ...targets])
  if (given.cost === 'opportunity' && !fitsOpportunity(ctx, attacker, shot.weapon)) {
    restrict(
      ctx,
      'F6',
      `twoHanded:${attacker.id}`,
      'An attack of opportunity with a two-handed ranged weapon needs Last-Moment Shot.',
    )
  }
  if (given.maneuver) checkManeuver(ctx, shot, given.maneuver, targets)
  checkAttacker(ctx, shot)
  checkMeleeReach(ctx, shot, targets)
  if (!given.oneOff) takeInHand(ctx, attacker, shot.weapon)
  payForShot(ctx, shot, targets[0]!)
  for (const maker of provoked) spendOpportunity(ctx, maker)

  if (!provoked.length || shootsFirst(ctx, attacker, shot.weapon)) {
    const result = fire(ctx, shot, targets)
    for (const maker of provoked) {
      const { hpLost, step } = actorRows.get(ctx, maker.id)
      if (hpLost > maker.hpLost || step > maker.step || result.reactedIds.includes(maker.id))
        aborted(ctx, { who: who(maker) })
      else takeOpportunity(ctx, maker, attacker)
    }
    return result
  }
  for (const maker of provoked) takeOpportunity(ctx, maker, attacker)
  const standing = stillAlive(ctx, targets)
  if (!canAct(ctx, attacker) || !standing.length) return null
  const wounded = actorRows.get(ctx, attacker.id)
  return fire(ctx, { ...shot, attacker: wounded, shooter: actorRows.get(ctx, shot.shooter.id) }, standing)
}

/** Each of the squad who has the weapon takes the next target that is still up. An area takes them all, each time. */
function volley(ctx: Ctx, leader: Actor, given: AttackChoice, targets: Actor[]) {
  const { area } = shotOf(ctx, leader, given, [])
  const armed = squadOf(ctx, leader).filter(
    (member) =>
      given.oneOff || member.id === leader.id || weaponsInHand(ctx, member).some(({ name }) => name === given.weapon),
  )
  if (targets.some((target) => armed.some(({ id }) => id === target.id)))
    throw new Refusal('Choose someone outside the squad.', 'targetIds')
  const results = armed.flatMap((member, at) => {
    const left = stillAlive(ctx, targets).filter((target) => !at || canAct(ctx, target))
    if (!left.length || (at && !canAct(ctx, member))) return []
    return attackAlone(ctx, actorRows.get(ctx, member.id), given, area ? left : [left[at % left.length]!], []) ?? []
  })
  return results[0] ? { ...results[0], hitIds: [...new Set(results.flatMap(({ hitIds }) => hitIds))] } : null
}

export function attack(ctx: Ctx, given: AttackChoice) {
  const living = (field: string) => (id: number) => {
    if (id === given.attackerId && field !== 'attackerId')
      throw new Refusal('Choose someone other than the attacker.', field)
    return needAlive(actorRows.get(ctx, id), field)
  }
  const attacker = living('attackerId')(given.attackerId)
  const targets = given.targetIds.map(living('targetIds'))
  const provoked = given.provokedIds.map(living('provokedIds'))
  ctx.step.about = attacker.name
  if (!given.volley) return attackAlone(ctx, attacker, given, targets, provoked)
  if (provoked.length) throw new Refusal('Make the attacks that provoke one at a time.', 'provokedIds')
  return volley(ctx, attacker, given, targets)
}
