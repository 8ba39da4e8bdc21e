// What powers leave behind them, and how each of those tells on later play.
import { type Ctx, type ReadCtx, skippably } from '../../../core'
import { count } from '../../../rules/words'
import type { Offer } from '../../campaign/dice'
import { restrict } from '../../campaign/log'
import { type Actor, actorRows, who } from '../../cast/actors'
import type { ActionCost } from '../../cast/checks'
import { endEffects, fightOf, state } from '../../cast/effects'
import { debilitate, strike } from '../../cast/harm'
import type { Modifier } from '../../cast/modifiers'
import { ALLOWANCES, type Listing } from '../catalog'
import { brought } from './story'

export interface Boon {
  catalogId?: number
  text?: string
  modifiers?: Modifier[]
  /** To mind and fear effects. */
  immune?: boolean
  /** It ends if its user's side attacks its holder. */
  fragile?: boolean
}

/** A power or a maneuver that lasts. It takes its name from the catalog, and is about its user. */
export const powerInEffect = state<Boon>('power', {
  name: 'Force power',
  rule: 'F8',
  text: ({ text }) => text ?? '',
  modifiers: ({ modifiers }) => modifiers ?? [],
  about: { rows: actorRows, whenDeleted: 'goesOn' },
})

/** A state that is no more than its name. */
export const marked = state<{ endsWhenHurt?: boolean }>('powerMark', { name: 'Marked' })

export function endMarksOnHurt(ctx: Ctx, { victim, through }: { victim: Actor; through: number }): void {
  if (through > 0)
    endEffects(
      ctx,
      marked.on(ctx, victim).filter(({ data }) => data.endsWhenHurt),
    )
}

export const swayed = state<{ steps: number }>('swayed', {
  name: 'Swayed',
  text: 'Their attitude is better by so many steps.',
  rule: 'W12',
  figure: ({ steps }) => ({ value: steps, target: 'attitude' }),
  lasts: { until: 'encounterEnd' },
})

export const unseeing = state('unseeing', {
  name: 'Cannot see from afar',
  rule: 'W5',
  about: { rows: actorRows, whenDeleted: 'ends' },
  offCards: true,
  endsQuietly: true,
})

export const limited = state<{ name: string; allows: keyof typeof ALLOWANCES; spent?: true }>('limited', {
  name: ({ name, allows }) => `${name}: ${ALLOWANCES[allows]}`,
  text: 'That is all that they can do on their next turn.',
  lasts: { until: 'turnEnd' },
})

const SMALLEST_FIRST = ['none', 'swift', 'move', 'standard', 'full']

/** W7 and W23. */
export function keepToLimit(ctx: Ctx, { actor, cost }: { actor: Actor; cost: ActionCost }): void {
  const limits = cost === 'free' ? [] : limited.on(ctx, actor)
  if (!limits.length || !ctx.gather(fightOf, actor.id)[0]?.theirTurn) return
  for (const effect of limits) {
    const { name, allows, spent } = effect.data
    const reason = `${name} leaves ${actor.name} ${ALLOWANCES[allows]} this turn.`
    if (spent || SMALLEST_FIRST.indexOf(cost) > SMALLEST_FIRST.indexOf(allows))
      restrict(ctx, effect.rule ?? 'F8', actor.id, reason, { skippable: true })
    limited.change(ctx, effect, { name, allows, spent: true })
  }
}

/** W20. It is about the power's user. */
export const lingering = state<{ name: string; amount: number; times: number }>('lingering', {
  name: ({ name }) => name,
  text: ({ amount }) => `${amount} damage as their turn starts.`,
  rule: 'W20',
  lasts: { until: 'turnStart' },
  about: { rows: actorRows, whenDeleted: 'goesOn' },
  endsQuietly: true,
  onExpiry(ctx, target, { data, aboutId }) {
    if (target.slain) return
    const attacker = actorRows.find(ctx, aboutId)
    const blow = { amount: data.amount, type: 'normal' } as const
    skippably(ctx, () => strike(ctx, [{ target, blow }], { attacker, cause: data.name }))
    if (data.times > 1 && !actorRows.get(ctx, target.id).slain)
      lingering.begin(ctx, target, { data: { ...data, times: data.times - 1 }, aboutId: attacker?.id })
  },
})

export const severed = state<{ steps: number }>('severed', {
  name: 'Severed from the Force',
  text: ({ steps }) => `Cannot spend Force Points${steps ? `, and each power costs ${count(steps, 'step')}` : ''}.`,
  rule: 'W16',
})

export const severance = (ctx: ReadCtx, actor: Actor): string[] =>
  severed.has(ctx, actor) ? [`${actor.name} is severed from the Force.`] : []

/** W16: what using a power costs someone who is severed. */
export function strainIfSevered(ctx: Ctx, { id }: Actor, { kind }: Listing): void {
  const user = actorRows.get(ctx, id)
  const steps = Math.max(0, ...severed.on(ctx, user).map(({ data }) => data.steps))
  if (steps && kind === 'power' && !user.slain) debilitate(ctx, [user], { steps, cause: 'their severance' })
}

export const lentCheck = state<{ name: string; total: number }>('lentCheck', {
  name: ({ name }) => name,
  text: ({ total }) => `One attack or skill check can come to ${total}.`,
  rule: 'W22',
})

/** W22. */
export const lentCheckOffers = (ctx: ReadCtx, { actor }: { actor: Actor }): Offer[] =>
  lentCheck.on(ctx, actor).map(({ id, data: { name, total } }) => ({
    value: `lent:${id}`,
    label: `Use ${name}`,
    detail: `The roll comes to ${total}`,
    insist: 'inWindow',
    take(ctx, rolled) {
      endEffects(ctx, [{ id, actorId: actor.id }])
      brought(ctx, { name, target: who(actor), what: `the roll comes to ${total}` })
      return [{ source: name, value: total - rolled, rule: 'W22' }]
    },
  }))
