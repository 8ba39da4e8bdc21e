import { z } from 'zod'
import { command, input, query, type ReadCtx } from '../../../core'
import { dateOf, periodOf } from '../../../rules/calendar'
import { withinTime } from '../../../rules/dateText'
import { Refusal } from '../../../rules/refusal'
import { type Repeat, REPEAT_UNITS } from '../../../rules/repeats'
import { DAY, type Instant, nextDayAt } from '../../../rules/time'
import { calendarOf, nowOf, readWhen } from '../../campaign/calendar'
import { setSecret } from '../../campaign/secrets'
import { comingEvents, eventName, eventRows, eventView } from './events'
import { dayView, monthView, yearView } from './pages'
import { deleteRecord } from '../../campaign/records'

const eventInput = {
  name: input.name,
  date: input.typed,
  notes: input.prose.max(2000, 'This can be at most 2,000 characters.').trim().default(''),
  repeat: z
    .strictObject({ every: input.whole(1, 1000), unit: z.enum(REPEAT_UNITS) })
    .nullable()
    .default(null),
  /** The last day on which it may come. */
  until: input.typed.optional(),
}

function readSchedule(ctx: ReadCtx, typed: { date: string | number; repeat: Repeat | null; until?: string | number }) {
  const calendar = calendarOf(ctx)
  const at = readWhen(ctx, typed.date, 'date')
  const { repeat } = typed
  if (!repeat) return { at, repeat, until: at }
  const { name, kind } = periodOf(calendar, dateOf(calendar, at))
  if (repeat.unit === 'month' && kind !== 'month') {
    throw new Refusal(`${name} is in no month. Start on another day, or repeat by years.`, 'repeat.unit')
  }
  if (repeat.unit === 'week' && kind === 'holiday') {
    throw new Refusal(`${name} stands outside the week. Start on another day, or repeat by days.`, 'repeat.unit')
  }
  const until = typed.until === undefined ? null : nextDayAt(readWhen(ctx, typed.until, 'until')) - 1
  if (until !== null && until < at) throw new Refusal('It would end before it begins.', 'until')
  return { at, repeat, until }
}

/** A view of the calendar around a date, or around now. */
const around = <T>(view: (ctx: ReadCtx, at: Instant) => T) =>
  query({ date: input.typed.optional(), plusDays: input.whole(-1000, 1000).default(0) }, (ctx, { date, plusDays }) =>
    view(ctx, withinTime(readWhen(ctx, date ?? nowOf(ctx), 'date') + plusDays * DAY)),
  )

export const almanacApi = {
  'almanac.day': around(dayView),
  'almanac.month': around(monthView),
  'almanac.year': around(yearView),

  'events.get': query({ id: input.id }, (ctx, { id }) => eventView(ctx, eventRows.get(ctx, id))),

  'events.coming': query({ limit: input.page.limit }, (ctx, { limit }) => comingEvents(ctx, limit)),

  'events.create': command(
    'Add an event',
    { ...eventInput, secret: z.boolean().default(true) },
    (ctx, { name, notes, secret, ...typed }) => {
      const event = eventRows.insert(ctx, { name, notes, ...readSchedule(ctx, typed) })
      setSecret(ctx, eventName(event).ref, secret)
      ctx.step.about = name
      return { id: event.id, at: event.at }
    },
  ),

  'events.edit': command(
    'Edit an event',
    { id: input.id, ...eventInput, secret: z.boolean().optional() },
    (ctx, { id, name, notes, secret, ...typed }) => {
      const { ref } = eventName(eventRows.get(ctx, id))
      eventRows.update(ctx, id, { name, notes, ...readSchedule(ctx, typed) })
      if (secret !== undefined) setSecret(ctx, ref, secret)
      ctx.step.about = name
    },
  ),

  'events.delete': command('Delete an event', { id: input.id }, (ctx, { id }) => {
    ctx.step.about = eventRows.get(ctx, id).name
    deleteRecord(ctx, `event:${id}`)
  }),
}
