import { recordType } from '../../campaign/records'
import { type Trip, tripName, tripRows } from './trip'

declare module '../../../core/story' {
  interface RecordTypes {
    trip: true
  }
}

recordType<Trip>('trip', {
  noun: 'Trip',
  find: tripRows.find,
  name: (ctx, trip) => tripName(ctx, trip).name,
  standIn: 'something',
  hiddenBy: ({ shipId, fromId, toId }) => [`ship:${shipId}`, `system:${fromId}`, `system:${toId}`],
  route: null,
  search: null,
  suggest: null,
  page: null,
  remove: (ctx, trip) => tripRows.remove(ctx, trip.id),
})
