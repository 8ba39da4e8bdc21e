// What stands in the way of an attack. Each is a restriction that the GM can overrule.
import { askNumber, type Ctx, say } from '../../../core'
import { MANEUVER_NUMBERS } from '../../../rules/attackRolls'
import { alreadyIncludes } from '../../../rules/weapons'
import { HELPLESS } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { type Actor, actorRows, missing, needPrinted, shieldRating } from '../../cast/actors'
import { state } from '../../cast/effects'
import { restrict } from '../../campaign/log'
import { restrictBeyondReach, speedOnFoot } from '../encounters'
import { isUnder, nameIn, type ShipSystem, systemIn, type SystemKey, updateSystem } from '../shipSystems'
import { layingTacticalFire, needSkimmingRules } from '../skimming'
import { hasCover } from '../../cast/harm'
import { markedBy } from '../../cast/modifiers'
import { isMelee } from './options'
import { firesPointDefense, hasOption, isClose, type Shot } from './shot'

const usedOpportunity = state('opportunity', { name: 'Opportunity used', rule: 'F6', lasts: { until: 'turnStart' } })

const firedAtSkimmer = state('answered', {
  name: 'Point defense fired',
  naming: (craft) => say`Fired at ${craft}`,
  lasts: { until: 'turnStart' },
  about: { rows: actorRows, whenDeleted: 'ends' },
})

export function spendOpportunity(ctx: Ctx, actor: Actor): void {
  if (usedOpportunity.has(ctx, actor))
    restrict(ctx, 'F6', actor.id, `${actor.name} has had an attack of opportunity this round.`)
  else usedOpportunity.begin(ctx, actor)
}

/** Whether the attacker and the weapon are fit for it. */
export function checkAttacker(ctx: Ctx, shot: Shot): void {
  const { attacker, shooter, station, weapon, terms } = shot
  if (shooter.step === HELPLESS || attacker.step === HELPLESS)
    restrict(ctx, 'B1', shooter.id, `${shooter.name} cannot act.`)
  const restraint = markedBy(ctx, shooter, 'noAttacks')
  if (restraint) restrict(ctx, 'N15', shooter.id, `${shooter.name} cannot attack (${restraint}).`)
  if (hasOption(shot, 'stun') && !isClose(shot))
    restrict(ctx, 'O12', attacker.id, `On stun, ${weapon.name} reaches only ${MANEUVER_NUMBERS.closeSquares} squares.`)
  if (!station) return
  if (!terms.oneOff && systemIn(ctx, attacker, `weapon:${weapon.name}`).level === 'disabled')
    restrict(ctx, 'U10', attacker.id, `The ${weapon.name} is disabled.`)
  if (layingTacticalFire.has(ctx, attacker))
    restrict(ctx, 'B10', attacker.id, `${attacker.name} gave up its attacks for tactical fire.`)
}

/** O3. A charge by someone whose speed is unknown may cover any distance. */
export function checkMeleeReach(ctx: Ctx, shot: Shot, targets: Actor[]): void {
  if (!isMelee(shot)) return
  const charges = hasOption(shot, 'charge')
  const run = charges ? speedOnFoot(ctx, shot.attacker) : 0
  if (run === null) return
  const reach = { user: shot.attacker, name: charges ? 'the charge' : shot.weapon.name, squares: run + 1 }
  for (const target of targets) restrictBeyondReach(ctx, { ...reach, target })
}

/** N11. */
export function checkTarget(ctx: Ctx, { terms }: Shot, target: Actor): void {
  const shelter = markedBy(ctx, target, 'untargetable')
  if (shelter) restrict(ctx, 'N11', target.id, `${target.name} cannot be targeted (${shelter}).`)
  else if (terms.cost === 'opportunity' && hasCover(ctx, target))
    restrict(ctx, 'N11', target.id, `${target.name} has cover, which bars attacks of opportunity.`)
}

/** N5 and N9. */
export function holdInPlace(ctx: Ctx, actor: Actor): void {
  const hold = markedBy(ctx, actor, 'noMovement')
  if (hold) restrict(ctx, 'N9', actor.id, `${actor.name} cannot move (${hold}).`)
}

/** O10 and G5. */
export function shotsSpent(shot: Shot): number {
  const uses = (key: string, name: string) => hasOption(shot, key) || alreadyIncludes(shot.weapon, name)
  if (shot.area?.shape === 'autofire') return 10
  if (uses('burstFire', 'Burst Fire')) return 5
  return uses('rapidShot', 'Rapid Shot') ? 2 : 1
}

/** U2 and U3: at a craft that close, only point defense can answer, and only once a round. */
export function answerSkimmer(ctx: Ctx, shot: Shot, craft: Actor): void {
  const { attacker: ship, lone } = shot
  if (!lone && !isUnder(ctx, craft, ship)) return
  const rule = lone ? 'U3' : 'U2'
  const what = lone ? 'gun' : 'battery'
  if (!firesPointDefense(ctx, shot))
    restrict(ctx, rule, `main:${craft.id}`, `${ship.name}’s main guns cannot bear on ${craft.name}.`)
  if (firedAtSkimmer.has(ctx, ship, craft)) {
    restrict(ctx, rule, craft.id, `Only one point-defense ${what} a round can fire at ${craft.name}.`)
  } else firedAtSkimmer.begin(ctx, ship, { aboutId: craft.id, rule })
}

/** U4: the system aimed at, with its hit points known. */
export function aimAt(ctx: Ctx, { attacker }: Shot, targets: Actor[], key: SystemKey): ShipSystem & { maxHp: number } {
  needSkimmingRules(ctx)
  const [ship] = targets
  if (targets.length > 1 || ship?.kind !== 'ship') throw new Refusal('Aim at a system of one ship.', 'system')
  needPrinted(ctx, ship, 'maxHp')
  const system = systemIn(ctx, ship, key)
  if (system.destroyed && !system.rigged)
    throw new Refusal(`${ship.name} has already lost its ${nameIn(system)}.`, 'system')
  if (shieldRating(ctx, ship, attacker) > 0)
    restrict(ctx, 'U4', `shields:${ship.id}`, `${ship.name}’s shields are still in the way.`)
  if (!system.reachable)
    restrict(
      ctx,
      system.kind === 'reactor' ? 'U7' : 'U4',
      ship.id,
      `${ship.name}’s ${nameIn(system)} cannot be reached.`,
    )
  const question = {
    key: `U10:hp:${ship.id}`,
    rule: 'U10',
    ...missing(ship, `${system.name} hit points`),
    min: 1,
    max: 100_000,
    assume: 50,
  } as const
  const maxHp = system.maxHp ?? askNumber(ctx, question)
  if (system.maxHp === null) updateSystem(ctx, system, { maxHp })
  return { ...system, maxHp }
}
