// N4: the Constitution checks of someone who lies at 0 hit points.
import { confirm, type Ctx, type Named, say, skippably, survey, telling } from '../../../core'
import { unconsciousResult } from '../../../rules/harm'
import { abilityLine } from '../../../rules/skills'
import { HOUR } from '../../../rules/time'
import { roll } from '../../campaign/dice'
import { entry } from '../../campaign/log'
import { type Actor, actorRows, conditionRows, hpOf, isMachine, who } from '../actors'
import { slay, type Struck } from './harm'
import { inFight, state } from '../effects'
import { heal } from './recovery'

interface Lying {
  /** O12: stun damage put them there, so the check cannot kill. */
  stunned: boolean
  /** They have failed a check already. */
  persistent?: boolean
}

const checked = entry<{ who: Named; total: number; wakes: boolean }>('harm.unconsciousCheck', {
  topic: 'harm',
  text: ({ who, total, wakes }) => say`${who} rolls Constitution: ${total}${!wakes && ', and does not wake'}.`,
})

const lying = state<Lying>('unconsciousCheck', {
  name: 'Constitution check',
  text: 'When it falls due they may wake, or die. End it to leave them lying stable.',
  rule: 'N4',
  lasts: { rounds: 10 },
  endsQuietly: true,
  onExpiry(ctx, actor, { data }) {
    const secret = isOffScreen(ctx, actor) || undefined
    telling(ctx, { secret }, () => skippably(ctx, () => checkConstitution(ctx, actor, data)))
  },
})

/** Those on whom someone's death would tell. */
export const mourners = survey<Actor, Actor>('mourners')

/** One of the party, or someone whose death would reach them. */
const touchesParty = (ctx: Ctx, actor: Actor): boolean =>
  [actor, ...ctx.gather(mourners, actor)].some(({ party }) => party)

/** An NPC who was left lying: the clock does not stop for them, and the players do not learn their fate. */
const isOffScreen = (ctx: Ctx, actor: Actor): boolean => !touchesParty(ctx, actor) && !inFight(ctx, actor.id)

/** Time alone kills none of them: that takes the GM's word. */
const mayDie = (ctx: Ctx, actor: Actor): boolean =>
  !touchesParty(ctx, actor) ||
  confirm(ctx, {
    key: `N4:dies:${actor.id}`,
    rule: 'N4',
    title: `${actor.name} fails the Constitution check badly enough to die`,
    yes: 'They die',
    no: 'Leave them unconscious, but stable',
    assume: false,
  })

function checkConstitution(ctx: Ctx, actor: Actor, data: Lying): void {
  if (actor.slain || hpOf(actor) !== 0) return
  const { total, natural } = roll(ctx, {
    key: `N4:${actor.id}`,
    rule: 'N4',
    title: `${actor.name}: Constitution, to wake`,
    notation: 'd20',
    byPlayer: actor.party,
    offScreen: isOffScreen(ctx, actor),
    modifiers: [abilityLine('con', actor.abilities.con ?? 10)],
  })
  const result = unconsciousResult(total, natural, data.stunned)
  checked(ctx, { who: who(actor), total, wakes: result === 'wakes' })
  if (result === 'wakes') return heal(ctx, actor, actor.level, 'comes round')
  if (result === 'dies' && mayDie(ctx, actor)) return slay(ctx, [actor])
  // It holds no step of its own, but bars rest and recovery until it is treated.
  if (!data.persistent) conditionRows.add(ctx, { actorId: actor.id, cause: 'grave wounds', steps: 0 })
  if (result !== 'dies') lying.begin(ctx, actor, { data: { ...data, persistent: true }, lasts: { seconds: HOUR } })
}

export function startLying(ctx: Ctx, { victim, blow, hpLost }: Struck): void {
  const actor = actorRows.find(ctx, victim.id)
  if (!actor || !hpLost || actor.slain || hpOf(actor) !== 0 || isMachine(actor)) return
  lying.end(ctx, actor)
  lying.begin(ctx, actor, { data: { stunned: blow.type === 'stun' } })
}

export const stopLying = (ctx: Ctx, actor: Actor): void => lying.end(ctx, actor)

export const stopLyingWhenSlain = (ctx: Ctx, { victim }: { victim: Actor }): void => stopLying(ctx, victim)
