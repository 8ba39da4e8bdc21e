// What an attack sets off: counterattacks (G17, G18, O11) and Cleave (G8).
import { confirm, type Ctx, type Named, say } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import type { RuleId } from '../../../rules/ruleIds'
import { entry } from '../../campaign/log'
import { type Actor, actorRows, who } from '../../cast/actors'
import { noForcePoint, spendForcePoint } from '../../cast/characters'
import { weaponsInHand } from '../../cast/checks'
import { inFight, state } from '../../cast/effects'
import { isMarked } from '../../cast/modifiers'
import { hasFeat } from '../../cast/traits'
import { spendUse, usesLeft } from '../encounters'
import { grantAttacks } from './cost'
import type { Terms } from './input'
import { shotsSpent } from './limits'
import { isMelee } from './options'
import { type Outcome, type Resolved, resolveShot } from './resolve'
import { BARE_HANDS, type Shot, shotOf } from './shot'

const usedThisRound = state<{ feat: string }>('usedThisRound', {
  name: ({ feat }) => `${feat} used`,
  lasts: { until: 'turnStart' },
  endsQuietly: true,
})

const mayUse = (ctx: Ctx, actor: Actor, feat: string): boolean =>
  hasFeat(actor, feat) && !usedThisRound.on(ctx, actor).some(({ data }) => data.feat === feat)

const use = (ctx: Ctx, actor: Actor, feat: string) => usedThisRound.begin(ctx, actor, { data: { feat } })

const followed = entry<{ who: Named; how: string }>('attack.followed', {
  topic: 'fight',
  text: ({ who, how }) => say`${who} follows up with ${how}.`,
})

interface Counter {
  name: string
  rule: RuleId
  detail: string
  terms: Terms
  pay?(): void
}

function counterOpenTo(ctx: Ctx, shot: Shot, defender: Actor, { hit, answer }: Outcome): Counter | undefined {
  const blade = weaponsInHand(ctx, defender).find(({ kind }) => kind !== 'ranged')
  const terms = blade ? { weapon: blade.name } : { weapon: BARE_HANDS.name, oneOff: BARE_HANDS }
  const negatedBy = answer?.negated && !shot.area ? answer.by : undefined
  if (negatedBy === 'Block' && usesLeft(ctx, defender, 'Riposte'))
    return {
      name: 'Riposte',
      rule: 'G17',
      detail: 'Once an encounter.',
      terms,
      pay: () => spendUse(ctx, defender, 'Riposte'),
    }
  if (negatedBy === 'Deflect' && shot.energy && shotsSpent(shot) === 1 && mayUse(ctx, defender, 'Redirect Shot')) {
    const bolt = { weapon: 'the redirected shot', oneOff: { ...shot.weapon, bonus: null, includes: [] } }
    return {
      name: 'Redirect Shot',
      rule: 'G18',
      detail: 'Once a round.',
      terms: bolt,
      pay: () => use(ctx, defender, 'Redirect Shot'),
    }
  }
  if (!isMelee(shot)) return undefined
  if (shot.terms.maneuver === 'disarm' && !hit)
    return { name: 'a counterattack', rule: 'O11', detail: 'It is free, since the disarm failed.', terms }
  if (!hit || !mayUse(ctx, defender, 'Djem So') || noForcePoint(ctx, defender)) return undefined
  const pay = () => {
    spendForcePoint(ctx, defender, 'outsideLimit')
    use(ctx, defender, 'Djem So')
  }
  return { name: 'Djem So', rule: 'G17', detail: 'It costs a Force Point.', terms, pay }
}

function offerCounter(ctx: Ctx, shot: Shot, outcome: Outcome): void {
  const defender = actorRows.get(ctx, outcome.target.id)
  const attacker = actorRows.get(ctx, shot.attacker.id)
  if (defender.kind === 'ship' || defender.step === HELPLESS || attacker.slain) return
  const counter = counterOpenTo(ctx, shot, defender, outcome)
  if (!counter || isMarked(ctx, defender, 'noActions')) return
  const { name, rule, detail, terms } = counter
  const title = `${defender.name} can strike back with ${name}`
  const question = { key: `${rule}:counter:${defender.id}`, rule, title, detail, yes: 'Strike back', no: 'Let it pass' }
  if (!confirm(ctx, { ...question, assume: false, skippable: true })) return
  counter.pay?.()
  followed(ctx, { who: who(defender), how: name })
  resolveShot(ctx, shotOf(ctx, defender, terms, [attacker]), [attacker])
}

export function followUp(ctx: Ctx, { shot, outcomes, felled }: Resolved): void {
  const { attacker, terms } = shot
  if (terms.maneuver === 'aid') return
  if (felled.length && isMelee(shot) && inFight(ctx, attacker.id) && mayUse(ctx, attacker, 'Cleave')) {
    use(ctx, attacker, 'Cleave')
    grantAttacks(ctx, attacker, 1)
    followed(ctx, { who: who(attacker), how: 'Cleave' })
  }
  for (const outcome of outcomes) offerCounter(ctx, shot, outcome)
}
