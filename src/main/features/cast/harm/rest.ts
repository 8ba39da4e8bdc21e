// B5 and T4: a night's rest, taken on purpose or offered as the clock moves.
import { confirm, type Ctx, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { dayOf, type Instant, NIGHTS_REST, nightsBetween } from '../../../rules/time'
import { count, listOf } from '../../../rules/words'
import { nowOf } from '../../campaign/calendar'
import { passTime } from '../../campaign/clock'
import { restrict } from '../../campaign/log'
import { type Actor, actorRows, hpOf, who } from '../actors'
import { characterRows } from '../characters'
import { inFight } from '../effects'
import { partyInPlay } from '../groups'
import { causesOn, heal, moveUp } from './recovery'
import { restBlocked } from './story'

interface Stretch {
  from: Instant
  to: Instant
}

const needsRest = (actor: Actor): boolean => actor.step > 0 || actor.hpLost > 0

/** Rest heals once a day. */
function nightsThatHeal(ctx: ReadCtx, actor: Actor, nights: number): number {
  const now = nowOf(ctx, actor)
  const { restedAt } = characterRows.get(ctx, actor.id)
  return restedAt === null || restedAt > now ? nights : Math.min(nights, dayOf(now) - dayOf(restedAt))
}

function wouldHelp(ctx: ReadCtx, actor: Actor): boolean {
  const heals = actor.hpLost > 0 && nightsThatHeal(ctx, actor, 1) > 0
  return !causesOn(ctx, actor) && (heals || (actor.step > 0 && hpOf(actor) !== 0))
}

/** Clears the track, and heals level hit points a night. The rest ends now. */
export function rest(ctx: Ctx, actor: Actor, nightsSlept: number): void {
  const causes = causesOn(ctx, actor)
  if (causes) return void restBlocked(ctx, { who: who(actor) }, { why: causes })
  const nights = nightsThatHeal(ctx, actor, nightsSlept)
  characterRows.update(ctx, actor.id, { restedAt: nowOf(ctx, actor), lull: null })
  const how = nights > 1 ? `rests ${count(nights, 'night')}` : 'rests'
  if (actor.hpLost && nights) heal(ctx, actor, actor.level * nights, how, 0)
  else if (actor.step && hpOf(actor) !== 0) moveUp(ctx, actor, 0, how)
  else restBlocked(ctx, { who: who(actor) }, { why: 'an earlier rest today' })
}

/** Adds a stretch to someone's lull, and returns when that began. A new hurt, or time spent otherwise, starts it afresh. */
function prolongLull(ctx: Ctx, { id, hpLost, step }: Actor, { from, to }: Stretch): Instant {
  const { lull } = characterRows.get(ctx, id)
  const unbroken = lull?.until === from && hpLost <= lull.hpLost && step <= lull.step
  const since = unbroken ? lull.since : from
  characterRows.update(ctx, id, { lull: { since, until: to, hpLost, step } })
  return since
}

const wearyAndAtPeace = (ctx: ReadCtx): Actor[] =>
  partyInPlay(ctx).filter((actor) => needsRest(actor) && !inFight(ctx, actor.id))

/** T4: once a night has gone by, in one advance or in several, all who could have slept are offered rest together. */
export function offerRest(ctx: Ctx, { from, to }: Stretch): void {
  const sleepers = wearyAndAtPeace(ctx)
    .map((actor) => ({ actor, nights: nightsBetween(prolongLull(ctx, actor, { from, to }), to) }))
    .filter(({ nights }) => nights > 0)
  const helped = sleepers.filter(({ actor }) => wouldHelp(ctx, actor))
  const rests =
    helped.length > 0 &&
    confirm(ctx, {
      key: 'T4:rest',
      rule: 'B5',
      title: `${count(Math.max(...helped.map(({ nights }) => nights)), 'night')} went by. Did the party rest?`,
      detail: `It would help ${listOf(helped.map(({ actor }) => actor.name))}.`,
      yes: 'They rested',
      no: 'No rest',
      assume: true,
      // A script can foresee the question only where its own advance takes eight hours and passes midnight.
      skippable: to - from < NIGHTS_REST || dayOf(from) === dayOf(to),
    })
  for (const { actor, nights } of sleepers) {
    characterRows.update(ctx, actor.id, { lull: null })
    if (rests) rest(ctx, actor, nights)
  }
}

function restrictIfFighting(ctx: Ctx, { id, name }: Actor): void {
  if (inFight(ctx, id)) restrict(ctx, 'B5', `fight:${id}`, `${name} is in the middle of a fight.`, { skippable: true })
}

/** They have rested, and the clock stays where it is. */
export function restNow(ctx: Ctx, actors: Actor[]): void {
  const weary = actors.filter(needsRest)
  if (!weary.length) throw new Refusal('Nobody there needs rest.')
  for (const actor of weary) {
    restrictIfFighting(ctx, actor)
    rest(ctx, actorRows.get(ctx, actor.id), 1)
  }
}

/** Eight hours pass. If something stops the clock, the hours so far count toward the night. */
export function restParty(ctx: Ctx): { interrupted: boolean } {
  for (const actor of partyInPlay(ctx)) restrictIfFighting(ctx, actor)
  const from = nowOf(ctx)
  const to = passTime(ctx, from + NIGHTS_REST)
  const interrupted = to < from + NIGHTS_REST
  if (interrupted) for (const actor of wearyAndAtPeace(ctx)) prolongLull(ctx, actor, { from, to })
  else for (const actor of partyInPlay(ctx).filter(needsRest)) rest(ctx, actor, 1)
  return { interrupted }
}
