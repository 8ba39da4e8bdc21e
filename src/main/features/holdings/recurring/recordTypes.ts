import { recordType } from '../../campaign/records'
import { isRecord, otherIn } from '../credits'
import { type Recurring, recurringRows } from './recurring'

declare module '../../../core/story' {
  interface RecordTypes {
    recurring: true
  }
}

recordType<Recurring>('recurring', {
  noun: 'Recurring payment',
  find: recurringRows.find,
  name: (_ctx, { name }) => name,
  standIn: 'something',
  hiddenBy: ({ otherRef }) => (otherRef ? [otherRef] : []),
  route: '/holdings/costs?costId=',
  search: {
    slot: 14,
    table: 'recurring_payments',
    columns: ['name', 'other_name'],
    describe: ({ otherRef, otherName }) => ({ text: otherRef ? '' : otherName }),
    parties: (ctx, row) => [otherIn(ctx, row)].filter(isRecord),
  },
  suggest: null,
  page: null,
  remove: (ctx, { id }) => recurringRows.remove(ctx, id),
})
