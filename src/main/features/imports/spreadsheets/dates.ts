import type { ReadCtx } from '../../../core'
import type { Instant } from '../../../rules/time'
import { momentsOf } from '../../campaign/calendar'

/** Dates to the second, so that they are read back as they were. */
export function dateCells(ctx: ReadCtx): (at: Instant) => string {
  const moment = momentsOf(ctx)
  return (at) => `${moment(at).day} ${moment(at).time}`
}
