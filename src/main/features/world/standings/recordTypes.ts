import { recordType } from '../../campaign/records'
import { type Standing, standingName, standingRows } from './standing'

declare module '../../../core/story' {
  interface RecordTypes {
    standing: true
  }
}

recordType<Standing>('standing', {
  noun: 'Attitude',
  find: standingRows.find,
  name: (ctx, standing) => standingName(ctx, standing).name,
  standIn: 'something',
  hiddenBy: ({ about }) => [about],
  route: null,
  search: null,
  suggest: null,
  page: null,
  remove: (ctx, standing) => standingRows.remove(ctx, standing.id),
})
