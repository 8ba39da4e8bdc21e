import { command, input, query } from '../../../core'
import { dateOf, periodOf } from '../../../rules/calendar'
import { Refusal } from '../../../rules/refusal'
import { calendarOf, momentsOf, nowOf, readLength, readWhen, weekdayAt } from '../calendar'
import { agendaView, upcoming } from './agenda'
import { advance, goBack } from './passing'

export const clockApi = {
  'clock.now': query({}, (ctx) => {
    const calendar = calendarOf(ctx)
    const now = nowOf(ctx)
    const festive = periodOf(calendar, dateOf(calendar, now)).kind !== 'month'
    return { ...momentsOf(ctx)(now), weekday: weekdayAt(ctx, now), festive }
  }),

  'clock.agenda': query({ limit: input.whole(1, 200).default(8) }, (ctx, { limit }) => agendaView(ctx, limit)),

  'clock.advance': command('Advance', { by: input.typed }, (ctx, { by }) =>
    advance(ctx, readWhen(ctx, nowOf(ctx) + readLength(ctx, by, 'by'), 'by')),
  ),

  'clock.next': command('Advance', {}, (ctx) => {
    const [next] = upcoming(ctx, 1)
    if (!next) throw new Refusal('Nothing is due. Advance by an amount instead.')
    return advance(ctx, Math.max(next.at, nowOf(ctx)))
  }),

  'clock.set': command('Set the clock', { to: input.typed }, (ctx, { to }) => {
    const target = readWhen(ctx, to, 'to')
    return target < nowOf(ctx) ? goBack(ctx, target) : advance(ctx, target)
  }),
}
