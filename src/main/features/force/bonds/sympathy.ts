import { choose, type Ctx, type Named, type ReadCtx, say, telling } from '../../../core'
import type { RuleId } from '../../../rules/ruleIds'
import { damageSympathy, debilitationSympathy, stepAfterSympathy } from '../../../rules/sympathy'
import { count } from '../../../rules/words'
import { type Actor, actorRows, isMachine, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import {
  type Darkening,
  forcePointsOf,
  isWhollyDark,
  noForcePoint,
  raiseDarkSide,
  spendForcePoint,
} from '../../cast/characters'
import { leadOver } from '../../cast/groups'
import { type Fall, type Move, moveText } from '../../cast/harm'
import { entry, restrict } from '../../campaign/log'
import { DEFENSES, needDefense, needThreshold } from '../../cast/checks'
import { type Bond, chainsOf, partnerOf, throughLink } from './bond'
import { setPerception } from './perception'

interface Pain {
  who: Named
  victim: Named
}

const felt = entry<Pain & Move, { why: string }>('chain.sympathy', {
  topic: 'force',
  text: (facts) =>
    say`Through their Chain, ${facts.who} feels ${facts.victim}’s pain${facts.to > facts.from ? ` and ${moveText(facts)}` : ', but it can push them no lower'}.`,
  aside: ({ why }) => say`${why}`,
})

const shielded = entry<Pain & Darkening & { by: 'serenity' | 'anger' }, { why: string }>('chain.shielded', {
  topic: 'force',
  text: ({ who, victim, by, capped }) =>
    by === 'serenity'
      ? say`${who} meets ${victim}’s pain with serenity, and spends a Force Point.`
      : say`${who} turns ${victim}’s pain to anger${!capped && ', and gains a Dark Side point'}.`,
  aside: ({ why }) => say`${why}`,
})

const spared = entry<Pain & { why: string }>('chain.spared', {
  topic: 'upkeep',
  secret: true,
  text: ({ who, victim, why }) => say`${who} is not moved by ${victim}’s pain. ${why}`,
})

export const chainPartners = (ctx: ReadCtx, victims: Actor[]): Actor[] =>
  victims.flatMap((victim) => chainsOf(ctx, victim).map((bond) => partnerOf(ctx, bond, victim)))

/** C9 and C10, against the partner as they were before the hit. */
export function stepsFelt(ctx: Ctx, fall: Fall, partner: Actor): { steps: number; rule: RuleId; why: string } {
  if (fall.by === 'damage') {
    const threshold = needThreshold(ctx, partner).total
    const steps = damageSympathy(fall.damage, threshold, settingsOf(ctx).strictSympathy)
    return { steps, rule: 'C9', why: `${fall.damage} damage against threshold ${threshold}.` }
  }
  if (!fall.test) return { steps: debilitationSympathy(fall.steps), rule: 'C10', why: 'The effect had no check.' }
  const { check, defense: name } = fall.test
  const defense = needDefense(ctx, partner, name).total
  const why = `Check ${check} against ${DEFENSES[name]} ${defense}.`
  return { steps: debilitationSympathy(fall.steps, { check, defense }), rule: 'C10', why }
}

const noAngerLeft = ({ name }: Actor) => `${name}’s Dark Side Score is at its limit, so they cannot pay for anger.`

/** C11. */
function askShielding(ctx: Ctx, partner: Actor, victim: Actor, move: Move, why: string) {
  const points = forcePointsOf(ctx, partner).total
  return choose(ctx, {
    key: `C11:${partner.id}:${victim.id}`,
    rule: 'C11',
    title: `${partner.name} feels ${victim.name}’s pain`,
    detail: why,
    options: [
      {
        value: 'endure',
        label: `Take ${count(move.to - move.from, 'step')}`,
        detail: `${partner.name} ${moveText(move)}, and perceives ${victim.name}.`,
      },
      {
        value: 'serenity',
        label: 'Shield with serenity',
        detail: `Costs a Force Point (${points} left).`,
        disabled: noForcePoint(ctx, partner),
      },
      {
        value: 'anger',
        label: 'Shield with anger',
        detail: isWhollyDark(ctx, partner) ? noAngerLeft(partner) : 'Dark Side Score +1.',
      },
      { value: 'waive', label: 'No sympathy this time', detail: 'The GM’s call.' },
    ],
    assume: 'endure',
  })
}

export function sympathize(ctx: Ctx, bond: Bond, fall: Fall, asItWas: Actor): void {
  const partner = actorRows.get(ctx, asItWas.id)
  const pain = { who: who(partner), victim: who(fall.victim) }
  const { steps, why } = stepsFelt(ctx, fall, asItWas)
  if (!steps) return void spared(ctx, { ...pain, why })

  const move = { from: partner.step, to: stepAfterSympathy(partner.step, steps), machine: isMachine(partner) }
  const choice = move.to > move.from ? askShielding(ctx, partner, fall.victim, move, why) : 'endure'
  if (choice === 'waive') return void spared(ctx, { ...pain, why: 'The GM waives it.' })
  if (choice === 'endure') {
    // Set directly, not through the path for harm, so that it never echoes back or passes along another Chain.
    actorRows.update(ctx, partner.id, { step: move.to })
    // Across groups, it lasts by the clock of the one who feels it.
    const source = fall.victim.groupId === partner.groupId ? fall.victim : partner
    setPerception(ctx, bond, 'phantom pain', { until: 'encounterEnd' }, source)
    return void felt(ctx, { ...pain, ...move }, { why })
  }
  if (choice === 'serenity') {
    spendForcePoint(ctx, partner, 'outsideLimit')
    return void shielded(ctx, { ...pain, by: choice }, { why })
  }
  if (isWhollyDark(ctx, partner)) restrict(ctx, 'C11', partner.id, noAngerLeft(partner))
  raiseDarkSide(ctx, partner, (darkening) => shielded(ctx, { ...pain, ...darkening, by: choice }, { why }))
}

/** C9 to C12. A deathblow brings no step (C13), and a partner at another time is left to T6. */
export function passSympathy(ctx: Ctx, { falls, before }: { falls: Fall[]; before: Map<number, Actor> }): void {
  for (const fall of falls.filter(({ slain }) => !slain)) {
    for (const bond of chainsOf(ctx, fall.victim)) {
      const partner = partnerOf(ctx, bond, fall.victim)
      if (partner.slain || leadOver(ctx, partner, fall.victim)) continue
      telling(ctx, throughLink(ctx, bond), () => sympathize(ctx, bond, fall, before.get(partner.id) ?? partner))
    }
  }
}
