import { recordType } from '../../campaign/records'
import { eventRows, type GameEvent } from './events'
import { dropFromPlan } from './plans'
import { events } from './tables'

declare module '../../../core/story' {
  interface RecordTypes {
    event: true
  }
}

recordType<GameEvent>('event', {
  noun: 'Event',
  find: eventRows.find,
  name: (_ctx, event) => event.name,
  standIn: 'something',
  hiddenBy: () => [],
  route: '/calendar/',
  search: {
    slot: 6,
    table: 'events',
    columns: ['name', 'notes'],
    describe: ({ notes }) => ({ text: '', markdown: notes }),
  },
  suggest: ({ db }, search) =>
    db.select({ id: events.id, name: events.name }).from(events).all().filter(search.matches),
  page: { folder: 'Events', describe: ({ notes }) => ({ markdown: notes, gmOnly: true }) },
  remove(ctx, event) {
    dropFromPlan(ctx, event)
    eventRows.remove(ctx, event.id)
  },
})
