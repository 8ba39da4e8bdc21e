// Whom a power is aimed at, and whether its check gets past each of them.
import { sumBy } from 'es-toolkit'
import type { Ctx, ReadCtx } from '../../../core'
import { PER_EXTRA_HAND, STABILITY } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { SIZES, sizesAboveMedium } from '../../../rules/sizes'
import { abilityLine } from '../../../rules/skills'
import { HOUR } from '../../../rules/time'
import { type Line, lineIf, work } from '../../../rules/working'
import { roll } from '../../campaign/dice'
import { restrict } from '../../campaign/log'
import { type Actor, actorRows, isMachine, needAbility, needPrinted, who } from '../../cast/actors'
import { characterRows } from '../../cast/characters'
import { type Defense, needDefense } from '../../cast/checks'
import { isMarked, linesOf, modifiersAgainst, modifiersTo } from '../../cast/modifiers'
import { everyPart, hasPart, type Listing, partsOf, POWER_DEFENSES, targetsOf } from '../catalog'
import { reachFor } from './range'
import { powerInEffect, unseeing } from './states'
import { contested, unaffected } from './story'
import { type Casting, ruleOf, type Use, type Verdict } from './use'

export const isHostile = (listing: Listing): boolean =>
  Boolean(listing.works.defense) || hasPart(everyPart(listing), 'damage', 'steps')

/** With nobody named, a helpful power falls on its user, and a hostile one is only rolled. */
export function targetsNamed(ctx: Ctx, user: Actor, listing: Listing, use: Use): Actor[] {
  const named = [...new Set([use.targetId ?? [], use.targetIds ?? []].flat())].map((id) => actorRows.get(ctx, id))
  const kind = targetsOf(listing)
  if (kind === 'self') return [user]
  if (kind === 'ship') return [actorRows.find(ctx, user.aboardId) ?? user]
  if (named.length > 1 && kind !== 'several') throw new Refusal(`${listing.name} has one target.`, 'targetIds')
  for (const target of named) {
    const cannot = (why: string) => restrict(ctx, ruleOf(listing), target.id, why, { skippable: true })
    if (kind === 'other' && target.id === user.id) cannot(`${listing.name} cannot be used on oneself.`)
    reachFor(ctx, user, listing, target)
    if (hasPart(everyPart(listing), 'farsee')) {
      if (unseeing.has(ctx, user, target)) cannot(`${user.name} failed to see ${target.name} too recently.`)
    } else if (isHostile(listing) && isMarked(ctx, target, 'untargetable')) cannot(`${target.name} cannot be targeted.`)
  }
  return named.length || isHostile(listing) || kind === 'other' ? named : [user]
}

function whyUnaffected(ctx: ReadCtx, { listing, parts }: Casting, target: Actor): string | undefined {
  const { name, abilities } = target
  const { only } = listing.works
  if (target.slain && !hasPart(parts, 'farsee')) return `${name} is beyond its reach.`
  if (only === 'living' && isMachine(target)) return `${name} is not a living creature.`
  if (only === 'thinking' && (abilities.int ?? 10) < 3) return `${name} has too little Intelligence.`
  if (only === 'darkSider' && !characterRows.find(ctx, target.id)?.darkSide) return `${name} has no Dark Side Score.`
  if (listing.descriptors.includes('mind-affecting')) {
    const inspired = isHostile(listing) && powerInEffect.on(ctx, target).some(({ data }) => data.immune)
    if (isMachine(target) || inspired) return `${name} is immune to mind-affecting effects.`
  }
  const lift = partsOf(parts, 'lift').at(-1)
  const larger = sumBy(partsOf(parts, 'larger'), ({ sizes }) => sizes)
  return lift && sizesAboveMedium(target.size) > sizesAboveMedium(lift.size) + larger
    ? `${name} is too large.`
    : undefined
}

/** W11. */
function strengthCheck(ctx: Ctx, { listing, use }: Casting, target: Actor): Line[] {
  const rule = ruleOf(listing)
  const modifiers = [
    abilityLine('str', needAbility(ctx, target, 'str')),
    ...lineIf('Base attack bonus', needPrinted(ctx, target, 'baseAttack'), rule),
    ...lineIf(`${target.size} size`, 5 * sizesAboveMedium(target.size), rule),
    ...lineIf('Stable', use.stable ? STABILITY : 0, rule),
    ...linesOf(modifiersTo(ctx, 'checks', { actor: target })),
  ]
  const title = `${target.name}: Strength against ${listing.name}`
  const byPlayer = target.party && target.kind === 'character'
  return roll(ctx, { key: `W11:resist:${target.id}`, rule, title, notation: 'd20', modifiers, byPlayer }).working.lines
}

/** The defense on a sheet that the power is tested against, if any. */
export function defenseNamed({ works: { defense } }: Listing): Defense | undefined {
  if (defense === 'fortitudeAndSize') return 'fortitude'
  return defense === 'strength' ? undefined : defense
}

function ownDefense(ctx: Ctx, casting: Casting, target: Actor): Line[] {
  const { listing, user, use, parts } = casting
  const [sight] = partsOf(parts, 'farsee')
  if (use.against !== undefined) return [{ source: 'Given by the GM', value: use.against }]
  if (sight && target.slain) return [{ source: 'The dead', value: sight.deadDc, rule: ruleOf(listing) }]
  const defense = defenseNamed(listing)
  if (!defense) return strengthCheck(ctx, casting, target)
  const against = { mind: listing.descriptors.includes('mind-affecting'), opponentId: user.id }
  const size = listing.works.defense === 'fortitudeAndSize' ? SIZES[target.size].threshold : 0
  return [...needDefense(ctx, target, defense, against).lines, ...lineIf(`${target.size} size`, size, 'W1')]
}

/** W1: cover and concealment hinder telekinesis. Reflex holds the cover already. */
function hindrances(ctx: ReadCtx, { listing }: Casting, target: Actor): Line[] {
  if (!listing.descriptors.includes('telekinetic')) return []
  const cover = listing.works.defense === 'reflex' ? [] : modifiersTo(ctx, 'reflex', { actor: target })
  const concealment = modifiersAgainst(ctx, 'attack', target).filter(({ type }) => type === 'concealment')
  return [
    ...linesOf(cover.filter(({ type }) => type === 'cover')),
    ...linesOf(concealment).map((line) => ({ ...line, value: -line.value })),
  ]
}

/** Tests the check against one target. There is no verdict on someone whom the power cannot touch. */
export function contest(ctx: Ctx, casting: Casting, { id }: Actor): Verdict[] {
  const { listing, user, use, total, parts } = casting
  const { name, works } = listing
  const target = actorRows.get(ctx, id)
  const why = whyUnaffected(ctx, casting, target)
  if (why) unaffected(ctx, { name, target: who(target) }, { why })
  if (why) return []
  if (!works.defense || use.willing) return [{ target, hit: true, margin: 0 }]

  const extraHands = hasPart(parts, 'disarm') ? (use.hands ?? 1) - 1 : 0
  const working = work([
    ...ownDefense(ctx, casting, target),
    ...lineIf(
      name,
      sumBy(partsOf(parts, 'defense'), ({ value }) => value),
      ruleOf(listing),
    ),
    ...lineIf('More hands on it', extraHands * PER_EXTRA_HAND, 'W6'),
    ...hindrances(ctx, casting, target),
  ])
  const margin = total - working.total
  const hit = works.beats ? margin > 0 : margin >= 0
  contested(ctx, { name, target: who(target), hit }, { check: total, defense: POWER_DEFENSES[works.defense], working })
  const [sight] = partsOf(parts, 'farsee')
  if (!hit && sight?.hours) unseeing.begin(ctx, user, { aboutId: id, lasts: { seconds: sight.hours * HOUR } })
  return [{ target, hit, margin }]
}
