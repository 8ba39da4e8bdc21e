// The parts that hurt. All of them go by the one path for harm, and so reach a Chain.
import { groupBy, sumBy } from 'es-toolkit'
import { confirm, type Ctx, type ReadCtx } from '../../../core'
import { fivesOver } from '../../../rules/force'
import { areaShare, type Blow } from '../../../rules/harm'
import { count } from '../../../rules/words'
import { lineIf } from '../../../rules/working'
import { roll } from '../../campaign/dice'
import { settingsOf } from '../../campaign/settings'
import { type Actor, actorRows, conditionRows, who } from '../../cast/actors'
import { type Defense, DEFENSES, needDefense } from '../../cast/checks'
import { areaDamage, debilitate, strike } from '../../cast/harm'
import { hasPart, partsOf, targetsOf } from '../catalog'
import { offerNegation } from './answers'
import { defenseNamed } from './contest'
import { lingering } from './states'
import { brought, contested } from './story'
import { type Casting, ruleOf, type Verdict } from './use'

const half = (amount: number) => Math.floor(amount / 2)

/** Those who are still in play, as they now are. */
export const stillStanding = (ctx: ReadCtx, verdicts: Verdict[]): Verdict[] =>
  verdicts
    .map((each) => ({ ...each, target: actorRows.get(ctx, each.target.id) }))
    .filter(({ target }) => !target.slain)

/** Rolls the dice of several parts as one. */
export function rollDice(
  ctx: Ctx,
  { listing, user }: Casting,
  what: string,
  parts: { dice?: string }[],
  more = 0,
): number {
  const notation = parts.flatMap(({ dice }) => (dice && dice !== '0' ? dice : [])).join('+')
  if (!notation) return more
  const rule = ruleOf(listing)
  const modifiers = more ? lineIf('Half their level', more, rule) : undefined
  const title = `${listing.name}: ${what}`
  return Math.max(
    0,
    roll(ctx, { key: `power:${what}:${user.id}`, rule, title, notation, modifiers, byPlayer: user.party }).total,
  )
}

function deal(
  ctx: Ctx,
  { user, listing }: Casting,
  hurts: { target: Actor; amount: number }[],
  kind: Partial<Blow> = {},
) {
  const blows = hurts
    .filter(({ target, amount }) => amount > 0 && !actorRows.get(ctx, target.id).slain)
    .map(({ target, amount }) => ({ target, blow: { type: 'normal' as const, ...kind, amount } }))
  return blows.length ? strike(ctx, blows, { attacker: user, cause: listing.name }) : []
}

/** The others named, whose defense the check beats. */
function othersBeaten(ctx: Ctx, { listing, use, total }: Casting, defense: Defense, except: Verdict[]): Actor[] {
  const others = (use.otherIds ?? []).map((id) => actorRows.get(ctx, id))
  return others.filter((other) => {
    if (other.slain || except.some(({ target }) => target.id === other.id)) return false
    const working = needDefense(ctx, other, defense)
    const hit = total > working.total
    contested(
      ctx,
      { name: listing.name, target: who(other), hit },
      { check: total, defense: DEFENSES[defense], working },
    )
    return hit
  })
}

function shareOf(ctx: ReadCtx, { listing }: Casting, { target, hit, deflected }: Verdict, amount: number): number {
  const isArea = targetsOf(listing) === 'several' && listing.works.halfOnMiss
  if (isArea) return areaDamage(ctx, { target, hit, evades: deflected }, amount)
  return areaShare(amount, { hit, cover: false, evades: Boolean(deflected) })
}

/** Returns the verdicts that stand: an attack that is negated brings nothing else either. */
export function dealDamage(ctx: Ctx, casting: Casting, verdicts: Verdict[]): Verdict[] {
  const { listing, user, parts } = casting
  const damages = partsOf(parts, 'damage')
  if (!damages[0] || !verdicts.length) return verdicts
  const { type } = damages[0]
  const rolled = rollDice(
    ctx,
    casting,
    'damage',
    damages,
    damages.some(({ halfLevel }) => halfLevel) ? half(user.level) : 0,
  )
  const energy = type !== 'normal'
  const hurts = verdicts
    .map((verdict) => ({ ...verdict, amount: shareOf(ctx, casting, verdict, rolled) }))
    .filter(({ target, amount }) => !(energy && amount && offerNegation(ctx, target, amount)))
  const hits = hurts.filter(({ hit }) => hit)
  const neighbors = hits.length && hasPart(parts, 'spreads') ? othersBeaten(ctx, casting, 'fortitude', verdicts) : []
  const spread = neighbors.map((target) => ({ target, amount: half(rolled) }))
  const wounds = deal(ctx, casting, [...hurts, ...spread], { type: type === 'energy' ? 'normal' : type, energy })

  if (damages.some(({ persistent }) => persistent)) {
    for (const { victim, metThreshold } of wounds)
      if (metThreshold && actorRows.get(ctx, victim.id).step > victim.step)
        conditionRows.add(ctx, { actorId: victim.id, cause: listing.name, steps: 1 })
  }
  if (hasPart(parts, 'lingers') && half(rolled)) {
    for (const { target, margin } of stillStanding(ctx, hits)) {
      const data = { name: listing.name, amount: half(rolled), times: fivesOver(margin) ? 2 : 1 }
      lingering.begin(ctx, target, { data, aboutId: user.id })
    }
  }
  return hurts
}

/** C10, G14: the steps of a power that deals no damage are felt along a Chain, with its check. */
export function moveDown(ctx: Ctx, { listing, parts, total }: Casting, hits: Verdict[]): void {
  const stepsFor = ({ margin }: Verdict) =>
    sumBy(partsOf(parts, 'steps'), ({ steps, perFive }) => steps + (perFive ? fivesOver(margin) : 0))
  const defense = defenseNamed(listing)
  const unfelt = hasPart(parts, 'damage') && !settingsOf(ctx).powerStepsAreFelt
  const terms = { cause: listing.name, unfelt, test: defense && { check: total, defense } }
  for (const [steps, alike] of Object.entries(groupBy(stillStanding(ctx, hits), stepsFor))) {
    const victims = stillStanding(ctx, alike).map(({ target }) => target)
    if (Number(steps)) debilitate(ctx, victims, { ...terms, steps: Number(steps) })
  }
}

/** W11 and W30. */
export function push(ctx: Ctx, casting: Casting, hits: Verdict[]): void {
  const pushes = partsOf(casting.parts, 'push')
  if (!pushes.length) return
  const slammed = stillStanding(ctx, hits).filter(({ target, margin }) => {
    const distance = count(1 + fivesOver(margin), 'square')
    brought(ctx, { name: casting.listing.name, target: who(target), what: `pushed ${distance}` })
    const title = `${target.name} is pushed ${distance}. Into something larger?`
    const question = { key: `W11:impact:${target.id}`, rule: 'W11', title, yes: 'Yes', no: 'No' } as const
    return confirm(ctx, { ...question, assume: false, skippable: true })
  })
  const amount = slammed.length && rollDice(ctx, casting, 'damage', pushes)
  deal(
    ctx,
    casting,
    slammed.map(({ target }) => ({ target, amount })),
  )
}

/** W13: what was lifted, a creature or a mere thing, is thrown at someone. Says whether it struck. */
export function hurl(ctx: Ctx, casting: Casting, lifted: Verdict[]): boolean {
  const hurls = partsOf(casting.parts, 'hurl')
  const struck = hurls.length ? othersBeaten(ctx, casting, 'reflex', lifted) : []
  if (!struck.length) return false
  const amount = rollDice(ctx, casting, 'damage', hurls)
  const both = [...lifted.map(({ target }) => target), ...struck]
  deal(
    ctx,
    casting,
    both.map((target) => ({ target, amount })),
  )
  return true
}
