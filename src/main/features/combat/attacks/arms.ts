// What the attack dialog needs to know of an attacker.
import type { ReadCtx } from '../../../core'
import type { Attack } from '../../../rules/attacks'
import { alreadyIncludes, areaOf } from '../../../rules/weapons'
import type { Actor } from '../../cast/actors'
import { rollOffers } from '../../cast/checks'
import { postedAt } from '../../cast/crew'
import { summaryOf, traitAt } from '../../cast/traits'
import { distanceBetween, opponentsOf, squadOf } from '../encounters'
import { bonusNow } from './bonus'
import { furtherAttacks } from './cost'
import { rollKeys } from './input'
import { canGrapple } from './maneuvers'
import { type Armed, isMelee, mostPointsIn, optionsOffered, usualOptions } from './options'
import { BARE_HANDS, isCapital } from './shot'

export function pilotFires(ctx: ReadCtx, actor: Actor): boolean {
  if (actor.kind !== 'ship' || isCapital(actor) || !postedAt(ctx, actor, 'pilot')) return false
  return !actor.attacks.some(({ name }) => postedAt(ctx, actor, `weapon:${name}`))
}

export function armedWith(ctx: ReadCtx, attacker: Actor, weapon: Attack, byPilot: boolean): Armed {
  const gunner = attacker.kind === 'ship' && postedAt(ctx, attacker, byPilot ? 'pilot' : `weapon:${weapon.name}`)
  return { attacker, weapon, shooter: gunner || attacker }
}

export const armsOf = (ctx: ReadCtx, actor: Actor) => ({
  name: actor.name,
  kind: actor.kind,
  attacks: actor.attacks.map((weapon) => ({ ...weapon, bonusNow: bonusNow(ctx, actor, weapon) })),
  pilotFires: pilotFires(ctx, actor),
  opponents: opponentsOf(ctx, actor.id),
  squad: squadOf(ctx, actor).length,
  rollKeys: rollKeys(actor),
})

/** Whether an attack on this target takes its range from the fight. */
export const keepsDistance = (ctx: ReadCtx, attacker: Actor, target?: Actor): boolean =>
  Boolean(target && distanceBetween(ctx, attacker, target))

const TARGET_CONDITIONS = {
  melee: ['flanked', 'cover', 'concealment', 'totalConcealment', 'unaware'],
  ranged: ['cover', 'softCover', 'improvedCover', 'concealment', 'totalConcealment', 'unaware'],
}

interface Asked {
  weapon?: string
  /** The kind of a weapon that is not on the sheet. */
  kind: Attack['kind']
  byPilot: boolean
}

/** The toggles for one weapon: only those that this attacker has. */
export function togglesOf(ctx: ReadCtx, attacker: Actor, { weapon: name, kind, byPilot }: Asked, target?: Actor) {
  const weapon = attacker.attacks.find((each) => each.name === name) ?? { ...BARE_HANDS, kind }
  const armed = armedWith(ctx, attacker, weapon, byPilot)
  const { shooter } = armed
  const melee = isMelee(armed)
  const offers = ctx.gather(rollOffers, { actor: shooter, skill: 'attack', key: rollKeys(attacker).attack })
  return {
    melee,
    area: areaOf(weapon)?.shape ?? null,
    options: optionsOffered(ctx, armed).map((option) => ({
      key: option.key,
      name: option.name,
      summary: summaryOf(ctx, option),
      group: option.group ?? null,
      printed: alreadyIncludes(weapon, option.name),
      mostPoints: option.mostPoints ? mostPointsIn(option, shooter.baseAttack) : null,
    })),
    usual: usualOptions(ctx, armed),
    targetIs: TARGET_CONDITIONS[melee ? 'melee' : 'ranged'].map((key) => {
      const condition = traitAt(ctx, key)
      return { key, name: condition.name, summary: summaryOf(ctx, condition) }
    }),
    canGrapple: canGrapple(attacker),
    keepsDistance: keepsDistance(ctx, attacker, target),
    attacksLeft: furtherAttacks.first(ctx, shooter)?.data.left ?? 0,
    offers: offers.flatMap(({ value, label, detail, disabled }) => (disabled ? [] : { value, label, detail })),
  }
}
