// The parts that last: modifiers, conditions and other states.
import { groupBy, sumBy } from 'es-toolkit'
import type { Ctx } from '../../../core'
import { fivesOver } from '../../../rules/force'
import type { RuleId } from '../../../rules/ruleIds'
import { HOUR } from '../../../rules/time'
import { signed } from '../../../rules/words'
import { type Actor, who } from '../../cast/actors'
import { characterRows } from '../../cast/characters'
import { disarm, needDefense } from '../../cast/checks'
import { endEffects } from '../../cast/effects'
import { type Circumstances, type Modifier, modifierFor } from '../../cast/modifiers'
import { findTrait, putCondition } from '../../cast/traits'
import { ALLOWANCES, everyPart, hasPart, lastingOf, type PartOf, partsOf, partText } from '../catalog'
import { isEnhancing } from '../powers'
import { lentCheck, limited, marked, powerInEffect, severed, swayed } from './states'
import { brought } from './story'
import { type Casting, ruleOf, type Verdict } from './use'

type ModifierPart = PartOf<'modifier'>

const CIRCUMSTANCES: Record<ModifierPart['when'], Circumstances> = {
  always: {},
  melee: { melee: true },
  ranged: { melee: false },
  mind: { mind: true },
  energy: { energy: true },
}

/** Those to one number are added up, as a Force Point's is to the tier's. */
function summed({ parts, tier }: Casting): ModifierPart[] {
  const alike = groupBy(partsOf(parts, 'modifier'), ({ to, when, skills, once }) => [to, when, skills, once].join())
  return Object.values(alike)
    .map((all) => ({
      ...all[0]!,
      value: sumBy(all, ({ value, dice }) => value ?? (dice ? 0 : (tier?.bonus ?? 0))) || undefined,
      dice: all.flatMap(({ dice }) => dice ?? []).join('+') || undefined,
    }))
    .filter(({ value, dice }) => value || dice)
}

/** The power's name is their type, so that it does not stack with itself. */
function modifiersOf({ to, value = 0, dice, when, skills, once }: ModifierPart, type: string): Modifier[] {
  const occasions = skills?.length ? skills.map((skill) => ({ skill })) : [{}]
  return occasions.map((skill) => ({ to, value, dice, type, once, when: { ...CIRCUMSTANCES[when], ...skill } }))
}

/** W22: what brings a defense up to the check. */
const standIns = (ctx: Ctx, { parts, total }: Casting, target: Actor): ModifierPart[] =>
  partsOf(parts, 'standIn').flatMap(({ for: to }) => {
    const value = to === 'roll' ? 0 : total - needDefense(ctx, target, to).total
    return to !== 'roll' && value > 0 ? [{ kind: 'modifier', to, value, when: 'always' } as const] : []
  })

/** The one effect that bears the power's name and holds its modifiers. It replaces any from an earlier use. */
function beginBoon(ctx: Ctx, casting: Casting, target: Actor, rule: RuleId): number[] {
  const { listing, user, parts, tier, duration } = casting
  const { id: catalogId, name, applies } = listing
  endEffects(
    ctx,
    powerInEffect.on(ctx, target).filter(({ data }) => data.catalogId === catalogId),
  )
  const changes = [...summed(casting), ...standIns(ctx, casting, target)]
  const immunities = partsOf(parts, 'immunity')
  const lasts = duration !== 'instant' || isEnhancing(listing)
  const isBare = lasts && (applies || !everyPart(listing).length)
  if (!changes.length && !immunities.length && !isBare) return []

  const what = [...changes, ...immunities].map((part) => partText(ctx, part)).join('; ')
  if (what) brought(ctx, { name, target: who(target), what })
  const data = {
    catalogId,
    text: what ? `${what}.` : listing.text,
    modifiers: changes.flatMap((part) => modifiersOf(part, name)),
    immune: immunities.length > 0,
    fragile: hasPart(parts, 'fragile'),
  }
  const modifier = applies ? modifierFor(applies, tier?.bonus ?? 0, name) : undefined
  return [
    powerInEffect.begin(ctx, target, {
      label: name,
      rule,
      modifier,
      data,
      aboutId: user.id,
      lasts: lastingOf(ctx, duration, user),
    }),
  ]
}

export function putConditions(ctx: Ctx, casting: Casting, target: Actor, time: PartOf<'condition'>['time']): number[] {
  const { user, parts, duration } = casting
  const lasts = time === 'power' ? lastingOf(ctx, duration, user) : undefined
  return partsOf(parts, 'condition')
    .filter((part) => part.time === time && findTrait(ctx, part.condition))
    .map(({ condition }) => putCondition(ctx, target, condition, { lasts, by: user }))
}

/** The states that run their own course, whatever becomes of the power. */
function leaveStates(ctx: Ctx, { listing, user, parts, total }: Casting, { target, margin }: Verdict): void {
  const { name } = listing
  const rule = ruleOf(listing)
  const tell = (what: string) => brought(ctx, { name, target: who(target), what })

  const limit = partsOf(parts, 'limit').at(-1)
  if (limit) {
    limited.begin(ctx, target, { rule, data: { name, allows: limit.allows } })
    tell(`${ALLOWANCES[limit.allows]} on their next turn`)
  }
  for (const { text, lasts, endsWhenHurt, lowerLevel } of partsOf(parts, 'mark')) {
    const applies = !lowerLevel || target.level < user.level
    if (applies)
      marked.begin(ctx, target, { label: text, rule, data: { endsWhenHurt }, lasts: lastingOf(ctx, lasts, user) })
    tell(applies ? text.toLowerCase() : 'they are too seasoned for it')
  }
  const disarms = partsOf(parts, 'disarm')
  if (disarms.some(({ damagesItem }) => damagesItem)) tell(`the item takes ${total} damage`)
  else if (disarms.length) {
    disarm(ctx, target)
    tell('the item drops, or flies to the user’s hand')
  }
  const severs = partsOf(parts, 'sever')
  if (severs.length) {
    const hours =
      Math.max(1, characterRows.find(ctx, target.id)?.darkSide ?? 0) * Math.max(...severs.map((part) => part.hours))
    severed.begin(ctx, target, {
      data: { steps: sumBy(severs, ({ steps }) => steps) },
      lasts: { seconds: hours * HOUR },
    })
    // The hours would give away a Dark Side Score.
    tell('cut off from the Force')
  }
  for (const sway of partsOf(parts, 'sway')) {
    const steps = sway.steps + fivesOver(margin)
    swayed.begin(ctx, target, { data: { steps } })
    tell(`attitude ${signed(steps)}`)
  }
}

/** Leaves all that lasts on one target, and returns the ids of the effects that would end with the power. */
export function bestow(ctx: Ctx, casting: Casting, verdict: Verdict, rule = ruleOf(casting.listing)): number[] {
  const { listing, user, parts, total, duration } = casting
  const { target } = verdict
  const held = [...beginBoon(ctx, casting, target, rule), ...putConditions(ctx, casting, target, 'power')]
  if (partsOf(parts, 'standIn').some((part) => part.for === 'roll'))
    held.push(
      lentCheck.begin(ctx, target, { data: { name: listing.name, total }, lasts: lastingOf(ctx, duration, user) }),
    )
  putConditions(ctx, casting, target, 'removed')
  if (!listing.works.keep) putConditions(ctx, casting, target, 'afterwards')
  leaveStates(ctx, casting, verdict)
  return held
}
