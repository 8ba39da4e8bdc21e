import { recordType } from '../../campaign/records'
import { type Tie, tieName, tieRows } from './tie'

declare module '../../../core/story' {
  interface RecordTypes {
    tie: true
  }
}

recordType<Tie>('tie', {
  noun: 'Tie',
  find: tieRows.find,
  name: (ctx, tie) => tieName(ctx, tie).name,
  standIn: 'something',
  hiddenBy: ({ owner, other }) => [owner, other],
  route: null,
  search: null,
  suggest: null,
  page: null,
  remove: (ctx, tie) => tieRows.remove(ctx, tie.id),
})
