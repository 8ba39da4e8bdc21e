// Time that would pass through a fight that is still being fought.
import { type Ctx, survey } from '../../../core'
import { type Instant, spanText } from '../../../rules/time'
import { listOf } from '../../../rules/words'
import { type Grouped, groupInPlay, nowOf } from '../calendar'
import { restrict } from '../log'

export interface RunningFight extends Grouped {
  name: string
  fighterIds: number[]
}

export const runningFights = survey<null, RunningFight>('runningFights')

/** T4: a fight's time passes by its rounds. Another group's fight is paused, and is no concern of this clock. */
export function warnOfFights(ctx: Ctx, target: Instant): void {
  const seconds = target - nowOf(ctx)
  if (seconds <= 0) return
  const playing = groupInPlay(ctx)
  const fights = ctx.gather(runningFights, null).filter(({ groupId }) => groupId === playing)
  if (!fights.length) return
  const names = listOf(fights.map(({ name }) => name))
  const reason = `${spanText(seconds, 2)} would pass in the middle of ${names}, still being fought.`
  restrict(ctx, 'T4', 'fight', reason, { skippable: true })
}
