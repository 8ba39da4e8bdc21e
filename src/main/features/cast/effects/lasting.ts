// How long things last: in a fight by its turns and rounds, and otherwise by the clock.
import { type Ctx, type ReadCtx, survey } from '../../../core'
import { HOUR, ROUND, spanText } from '../../../rules/time'
import { count } from '../../../rules/words'
import { nowOf, readLength } from '../../campaign/calendar'
import { actorRows } from '../actors'
import { type Effect, effectRows } from './effect'
import type { InitiativeCount } from './tables'

export type Lasting =
  | { seconds: number }
  /** O15: until just before the initiative count on which it began, so many rounds on. */
  | { rounds: number }
  /** Until the start or the end of the next turn of `of`, or else of its holder. With `turns`, of the last of so many. */
  | { until: 'turnStart' | 'turnEnd'; of?: number; turns?: number }
  | { until: 'thisTurnEnds' | 'encounterEnd' | 'removed' }

export interface Fight {
  encounterId: number
  theirTurn: boolean
  round: number
  /** That of whoever has the turn. There is none at the top of a round. */
  count: InitiativeCount | null
}

/** The fight that someone is in, if any. */
export const fightOf = survey<number, Fight>('fightOf')

export const inFight = (ctx: ReadCtx, actorId: number): boolean => ctx.gather(fightOf, actorId).length > 0

/** `encounter`, `until removed`, or a length of time. */
export function readLasting(ctx: ReadCtx, typed: string | number, field: string): Lasting {
  if (typed === 'encounter') return { until: 'encounterEnd' }
  if (/^(until )?removed$/i.test(String(typed))) return { until: 'removed' }
  const seconds = readLength(ctx, typed, field)
  return /^\s*\d+\s*r/i.test(String(typed)) && seconds % ROUND === 0 ? { rounds: seconds / ROUND } : { seconds }
}

/** The columns that say when an effect that begins now will end. */
export function endingOf(ctx: Ctx, actorId: number, lasts: Lasting): Partial<Effect> {
  const after = (seconds: number) => ({ endsAt: (ctx.telling.at ?? nowOf(ctx, actorRows.get(ctx, actorId))) + seconds })
  if ('seconds' in lasts) return after(lasts.seconds)
  const turnOf = ('of' in lasts && lasts.of) || actorId
  const [fight] = ctx.gather(fightOf, turnOf)
  if ('rounds' in lasts)
    return fight ? { endsInRound: fight.round + lasts.rounds, endsOnCount: fight.count } : after(lasts.rounds * ROUND)
  const turns = ('turns' in lasts && lasts.turns) || 1
  switch (lasts.until) {
    case 'removed':
      return {}
    case 'encounterEnd':
      // With no encounter to end, an hour stands in for the scene.
      return { endsWithEncounter: true, endsAt: fight ? null : after(HOUR).endsAt }
    case 'thisTurnEnds':
      return fight ? { turnOf, turnEdge: 'end', turnsLeft: 1 } : after(ROUND)
    case 'turnStart':
      return fight ? { turnOf, turnEdge: 'start', turnsLeft: turns } : after(turns * ROUND)
    case 'turnEnd':
      // The end of the turn in progress is not the end of their next one.
      if (!fight) return after((turns + 1) * ROUND)
      return { turnOf, turnEdge: 'end', turnsLeft: turns + (fight.theirTurn ? 1 : 0) }
  }
}

/** Whether a round that stands at `now` has come to `mark`. The mark holds though whoever stood there has moved. */
function hasReached(now: InitiativeCount | null, mark: InitiativeCount | null): boolean {
  if (!mark || !now) return !mark
  if (now.initiative === null || mark.initiative === null || now.initiative === mark.initiative)
    return now.place >= mark.place
  return now.initiative < mark.initiative
}

/** O15: how many rounds an effect has left, the one in progress included. At 0 it is over. */
export function roundsLeft({ endsInRound, endsOnCount }: Effect, fight: Pick<Fight, 'round' | 'count'>): number {
  return Math.max(0, (endsInRound ?? 0) - fight.round + (hasReached(fight.count, endsOnCount) ? 0 : 1))
}

/** Whether it runs out by itself, before the encounter does. */
export const isTimed = ({ endsAt, turnsLeft, endsInRound }: Effect): boolean =>
  endsAt !== null || turnsLeft !== null || endsInRound !== null

export function prolongByRound(ctx: Ctx, { id, endsAt, turnsLeft, endsInRound }: Effect): void {
  if (endsAt !== null) effectRows.update(ctx, id, { endsAt: endsAt + ROUND })
  else if (turnsLeft !== null) effectRows.update(ctx, id, { turnsLeft: turnsLeft + 1 })
  else if (endsInRound !== null) effectRows.update(ctx, id, { endsInRound: endsInRound + 1 })
}

export function remainingText(ctx: ReadCtx, effect: Effect): string {
  if (effect.endsAt !== null) return spanText(effect.endsAt - nowOf(ctx, actorRows.get(ctx, effect.actorId)), 2)
  if (effect.endsInRound !== null) {
    const [fight] = ctx.gather(fightOf, effect.actorId)
    return count(fight ? roundsLeft(effect, fight) : 1, 'round')
  }
  if (effect.turnsLeft === null) return effect.endsWithEncounter ? 'this encounter' : 'until removed'
  if (effect.turnEdge !== 'end') return count(effect.turnsLeft, 'round')
  return effect.turnsLeft > 1 ? count(effect.turnsLeft, 'turn') : 'to end of turn'
}
