// How long a power lasts.
import type { ReadCtx } from '../../../core'
import { type Lasting, readLasting } from '../../cast/effects'

/** The durations that have a name. Any other is a length of time. */
export const DURATIONS: Record<string, string> = {
  instant: 'Instant',
  brief: 'This turn',
  'until next turn': 'Until the user’s next turn starts',
  'through next turn': 'Until the user’s next turn ends',
  'through their turn': 'Until the target’s next turn ends',
  encounter: 'The whole encounter',
  removed: 'Until it is removed',
}

export const durationText = (duration: string): string =>
  Object.hasOwn(DURATIONS, duration) ? DURATIONS[duration]! : duration

/** When something ends that `user` begins now. It refuses a duration that it cannot read. */
export function lastingOf(ctx: ReadCtx, duration: string, user?: { id: number }, field = 'catalogId'): Lasting {
  if (duration === 'instant' || duration === 'brief') return { until: 'thisTurnEnds' }
  if (duration === 'until next turn') return { until: 'turnStart', of: user?.id }
  if (duration === 'through next turn') return { until: 'turnEnd', of: user?.id }
  if (duration === 'through their turn') return { until: 'turnEnd' }
  return readLasting(ctx, duration, field)
}
