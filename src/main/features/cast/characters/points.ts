import { gte } from 'drizzle-orm'
import { type Ctx, type Named, type ReadCtx, say, sayAll, type Sentence, survey } from '../../../core'
import { dailyForcePoints, forcePointDice, levelForcePoints } from '../../../rules/forcePoints'
import { Refusal } from '../../../rules/refusal'
import { DAY, dayOf, nextDayAt, ROUND } from '../../../rules/time'
import { includesName } from '../../../rules/words'
import { param, prepared, records } from '../../../store'
import { type Actor, actorOfKind, actorRows, who } from '../actors'
import { hasFeat } from '../traits'
import { nowOf } from '../../campaign/calendar'
import { settingsOf } from '../../campaign/settings'
import type { AgendaSpan, Due } from '../../campaign/clock'
import { type Offer, roll } from '../../campaign/dice'
import { entry, restrict } from '../../campaign/log'
import { characters } from './tables'

export const characterRows = records(characters, 'character')

export const characterAt = (ctx: ReadCtx, id: number, field?: string): Actor => actorOfKind(ctx, 'character', id, field)

/** F1 and F2, or B7 where they are switched off. The daily pool is derived, so nothing is rewritten at night. */
export function forcePointsOf(ctx: ReadCtx, actor: Actor) {
  const row = characterRows.get(ctx, actor.id)
  const { dailyForcePoints: daily, refillHour } = settingsOf(ctx)
  const allowance = daily
    ? dailyForcePoints(actor.level, includesName(actor.feats, 'Force Boon'))
    : levelForcePoints(actor.level)
  const today =
    row.dailySpentAt !== null && dayOf(row.dailySpentAt, refillHour) === dayOf(nowOf(ctx, actor), refillHour)
  const max = row.heroic ? allowance : 0
  const left = Math.max(0, max - (daily ? (today ? row.dailySpent : 0) : row.levelSpent))
  const stunt = daily ? row.stuntPoints : 0
  return { daily, max, left, stunt, total: left + stunt }
}

export function setForcePointsLeft(ctx: Ctx, actor: Actor, left: number): void {
  const { daily, max } = forcePointsOf(ctx, actor)
  const spent = max - left
  characterRows.update(
    ctx,
    actor.id,
    daily ? { dailySpent: spent, dailySpentAt: nowOf(ctx, actor) } : { levelSpent: spent },
  )
}

/** Why someone may not spend the Force Points that they hold. */
export const forcePointBars = survey<Actor, string>('forcePointBars')

/** The reason that someone cannot spend a Force Point, if there is one. */
export const noForcePoint = (ctx: ReadCtx, actor: Actor): string | undefined =>
  forcePointsOf(ctx, actor).total ? ctx.gather(forcePointBars, actor)[0] : `${actor.name} has no Force Points left.`

/** Spends one, daily points first (F2). Most uses count toward the limit of one a round (B7). */
export function spendForcePoint(ctx: Ctx, actor: Actor, limit: 'oneARound' | 'outsideLimit'): void {
  const lack = noForcePoint(ctx, actor)
  if (lack) throw new Refusal(lack)
  const { roundSpentAt, stuntPoints } = characterRows.get(ctx, actor.id)
  if (limit === 'oneARound') {
    const now = nowOf(ctx, actor)
    if (roundSpentAt !== null && Math.abs(now - roundSpentAt) < ROUND) {
      restrict(ctx, 'B7', actor.id, `${actor.name} has already spent a Force Point this round.`)
    }
    characterRows.update(ctx, actor.id, { roundSpentAt: now })
  }
  const { left } = forcePointsOf(ctx, actor)
  if (left) setForcePointsLeft(ctx, actor, left - 1)
  else characterRows.update(ctx, actor.id, { stuntPoints: stuntPoints - 1 })
}

const boosted = entry<{ who: Named; bonus: number }>('points.boost', {
  topic: 'force',
  text: ({ who, bonus }) => say`${who} spends a Force Point for +${bonus}.`,
})

/** B7: a Force Point on a roll. */
export function forcePointOffer(ctx: ReadCtx, { actor, key }: { actor: Actor; key: string }): Offer[] {
  if (actor.kind !== 'character' || !characterRows.get(ctx, actor.id).heroic) return []
  const notation = forcePointDice(actor.level, hasFeat(actor, 'Strong in the Force'))
  const take = (ctx: Ctx) => {
    spendForcePoint(ctx, actor, 'oneARound')
    const title = `${actor.name}: Force Point`
    const { total } = roll(ctx, { key: `B7:${key}`, rule: 'B7', title, notation, byPlayer: actor.party })
    boosted(ctx, { who: who(actor), bonus: total })
    return [{ source: 'Force Point', value: total, rule: 'B7' as const }]
  }
  const detail = `+${notation.replace(/(.*)k1/, ' the best of $1')}, ${forcePointsOf(ctx, actor).total} left`
  return [{ value: 'forcePoint', label: 'Spend a Force Point', detail, disabled: noForcePoint(ctx, actor), take }]
}

/** C13: the Destiny Points that someone holds for vengeance alone, and on whom. */
export const vengeancePoints = survey<Actor, { id: number; against: Sentence }>('vengeancePoints')

export function pointsOf(ctx: ReadCtx, actor: Actor) {
  const { heroic, destined, destinyPoints, darkSide } = characterRows.get(ctx, actor.id)
  const darkSideMax = actor.abilities.wis ?? null
  const vengeance = ctx.gather(vengeancePoints, actor)
  return {
    heroic,
    destined,
    force: forcePointsOf(ctx, actor),
    destiny: destinyPoints,
    vengeance,
    darkSide,
    darkSideMax,
  }
}

export type Points = ReturnType<typeof pointsOf>

const refilled = entry<{ who: Named[] }>('points.refilled', {
  topic: 'upkeep',
  secret: true,
  text: ({ who }) => say`Daily Force Points return to ${sayAll(who)}.`,
})

const drawnSince = prepared((db) =>
  db
    .select()
    .from(characters)
    .where(gte(characters.dailySpentAt, param('since'))),
)

/** F1: the next refill, if anyone is waiting for it. */
export function refillDue(ctx: ReadCtx, { after, until, concerns }: AgendaSpan): Due[] {
  const { dailyForcePoints: daily, refillHour } = settingsOf(ctx)
  const at = nextDayAt(after, refillHour)
  if (!daily || at > until) return []
  const waiting = drawnSince(ctx.db)
    .all({ since: at - DAY })
    .filter(({ dailySpent, dailySpentAt }) => dailySpent > 0 && (dailySpentAt ?? at) < at)
    .map(({ id }) => actorRows.get(ctx, id))
    .filter(concerns)
  const settle = (ctx: Ctx) => void refilled(ctx, { who: waiting.map(who) })
  return waiting.length ? [{ at, for: waiting[0], topic: 'force', text: say`Daily Force Points refill`, settle }] : []
}

/** X7: whether a level brings them a Destiny Point. */
export function hasDestiny(ctx: ReadCtx, { id }: Actor): boolean {
  const { heroic, destined } = characterRows.get(ctx, id)
  return settingsOf(ctx).destiny && heroic && destined
}
