import { DEFAULT_CALENDAR } from '../../../src/main/features/campaign/calendar'
import { RECKONINGS } from '../../../src/main/rules/calendar'
import { REPEAT_UNITS } from '../../../src/main/rules/repeats'
import { type Moves, noInput, type Picker } from './picker'

const date = (any: Picker) => `${any.of(['+', '+', '-'])}${any.span()}`

const around = (any: Picker) => ({ date: date(any) })

const event = (any: Picker) => ({
  name: any.name(),
  date: date(any),
  secret: any.chance(),
  ...(any.chance(0.3) && { repeat: { every: any.int(1, 9), unit: any.of(REPEAT_UNITS) }, until: '+60d' }),
})

const follower = (any: Picker) => ({ followsId: any.id('events', 'repeat IS NULL'), after: any.span() })

export const almanacMoves: Moves = {
  'almanac.day': around,
  'almanac.month': around,
  'almanac.year': around,
  'events.get': (any) => ({ id: any.id('events') }),
  'events.coming': noInput,
  'events.findLeaders': (any) => ({ search: '', forId: any.id('events') }),
  'events.create': (any) => (any.chance(0.3) ? { ...follower(any), name: any.name() } : event(any)),
  'events.delay': (any) => ({ id: any.id('events'), by: any.span() }),
  'events.edit': (any) => ({ id: any.id('events'), ...event(any) }),
  'events.delete': (any) => ({ id: any.id('events') }),
  'calendar.get': noInput,
  'calendar.between': (any) => ({ from: date(any), to: date(any) }),
  // The months keep their names, since other moves type them.
  'calendar.edit': (any) => ({
    ...DEFAULT_CALENDAR,
    periods: DEFAULT_CALENDAR.periods.map((period) =>
      period.kind === 'month' && any.chance(0.2) ? { ...period, days: period.days + any.int(1, 3) } : period,
    ),
    weekdays: DEFAULT_CALENDAR.weekdays.slice(0, any.int(3, 5)),
    reckoning: any.of(Object.values(RECKONINGS)),
  }),
}
