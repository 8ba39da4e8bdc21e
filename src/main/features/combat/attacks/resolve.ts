import { type Ctx, type Named, say } from '../../../core'
import { isLightsaber } from '../../../rules/attacks'
import { batteryDice } from '../../../rules/stations'
import { work, type Working } from '../../../rules/working'
import { type Actor, actorRows, who } from '../../cast/actors'
import { roll } from '../../campaign/dice'
import { spendModifiers } from '../../cast/effects'
import { strike } from '../../cast/harm'
import { entry } from '../../campaign/log'
import { hitSystem, output, systemIn } from '../shipSystems'
import { rollOffers } from '../../cast/checks'
import { aimAt, answerSkimmer } from './limits'
import { offerReaction } from './react'
import { type AttackChoice, attackLines, defenseAgainst, linesAgainst, type Shot, shotModifiers } from './shot'
import { linesOf } from '../../cast/modifiers'

const VERDICTS = { miss: 'misses', hit: 'hits', critical: 'lands a critical hit on' }

const attacked = entry<
  {
    who: Named
    gunner?: Named
    target: Named
    weapon: string
    total: number
    verdict: keyof typeof VERDICTS
    naturalOne?: boolean
  },
  { working: Working; defense: number }
>('attack', {
  topic: 'fight',
  text: ({ who, gunner, target, weapon, total, verdict, naturalOne }) =>
    say`${gunner ? say`${gunner}, aboard ${who},` : who} ${VERDICTS[verdict]} ${target} with ${weapon} (${total}${naturalOne ? ', a natural 1' : ''}).`,
  aside: ({ defense }) => say`Against ${defense}.`,
})

/** B10: a battery's extra dice go inside its multiplier. */
const withMoreDice = (damage: string, more: number) =>
  damage.replace(/(\d*)d/, (_, dice: string) => `${Number(dice || 1) + more}d`)

function rollDamage(ctx: Ctx, shot: Shot, over: number): number {
  const { attacker, shooter, weapon } = shot
  const bonuses = shotModifiers(ctx, shot, 'damage')
  const { total } = roll(ctx, {
    key: `damage:${attacker.id}`,
    rule: 'B2',
    title: `${weapon.name}: damage`,
    byPlayer: shooter.party && shooter.kind === 'character',
    notation: withMoreDice(weapon.damage, batteryDice(over, shot.helpers)),
    modifiers: bonuses.length ? linesOf(bonuses) : undefined,
  })
  const attenuated = shot.station && systemIn(ctx, attacker, `weapon:${weapon.name}`).level === 'attenuated'
  return Math.max(1, attenuated ? output('attenuated', total) : total)
}

type Terms = Partial<Pick<AttackChoice, 'modifier' | 'system' | 'sparingHull'>>

/** B6: one roll against every target, their reactions, and one roll of damage. Returns those who reacted. */
export function resolveShot(
  ctx: Ctx,
  shot: Shot,
  targets: Actor[],
  { modifier, system: key, sparingHull = false }: Terms = {},
) {
  const { attacker, shooter, weapon } = shot
  for (const target of targets) answerSkimmer(ctx, shot, target)
  const system = key ? aimAt(ctx, shot, targets, key) : undefined
  const defenses = targets.map((target) => defenseAgainst(ctx, shot, target, system, sparingHull))
  // With one target, its own lines can be shown before the roll, and a called total holds them.
  const only = targets.length === 1 ? linesAgainst(ctx, shot, targets[0]!) : []
  const modifiers = [...attackLines(ctx, shot, modifier), ...only]
  const rollKey = `attack:${attacker.id}`
  const { natural, working } = roll(ctx, {
    key: rollKey,
    rule: 'B6',
    title: `${shooter.name}: ${weapon.name}`,
    notation: 'd20',
    modifiers,
    byPlayer: shooter.party && shooter.kind === 'character',
    offers: ctx.gather(rollOffers, { actor: shooter, skill: 'attack', key: rollKey }),
  })
  spendModifiers(ctx, shotModifiers(ctx, shot, 'attack'))

  const results = targets.map((target, index) => {
    const against = targets.length === 1 ? working : work([...working.lines, ...linesAgainst(ctx, shot, target)])
    const total = against.total
    const defense = defenses[index]!.total
    const verdict = natural === 20 ? 'critical' : natural !== 1 && total >= defense ? 'hit' : 'miss'
    const facts = {
      who: who(attacker),
      gunner: shooter.id === attacker.id ? undefined : who(shooter),
      target: who(target),
      naturalOne: natural === 1 || undefined,
    }
    attacked(ctx, { ...facts, weapon: weapon.name, total, verdict }, { working: against, defense })
    const { reacted = false, negated = false } = verdict === 'miss' ? {} : offerReaction(ctx, shot, target, total)
    return { target, over: total - defense, reacted, hit: verdict !== 'miss' && !negated }
  })

  const hits = results.filter(({ hit, target }) => hit && !actorRows.get(ctx, target.id).slain)
  if (hits[0]) {
    const amount = rollDamage(ctx, shot, hits[0].over) * (natural === 20 ? 2 : 1)
    const blow = { amount, type: weapon.type, ignoresArmor: isLightsaber(weapon) }
    const source = { attacker, cause: weapon.name }
    if (system) hitSystem(ctx, actorRows.get(ctx, hits[0].target.id), system, blow, sparingHull, source)
    else
      strike(
        ctx,
        hits.map(({ target }) => ({ target, blow })),
        source,
      )
  }
  const preview = {
    modifier: work(modifiers),
    defenses: targets.map(({ name }, index) => ({ name, working: defenses[index]! })),
  }
  return {
    ...preview,
    hitIds: hits.map(({ target }) => target.id),
    reactedIds: results.flatMap(({ reacted, target }) => (reacted ? target.id : [])),
  }
}
