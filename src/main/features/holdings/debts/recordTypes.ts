import { recordType } from '../../campaign/records'
import { isRecord } from '../credits'
import { type Debt, debtName, debtRows, sidesOf } from './debt'

declare module '../../../core/story' {
  interface RecordTypes {
    debt: true
  }
}

recordType<Debt>('debt', {
  noun: 'Debt',
  find: debtRows.find,
  name: (ctx, debt) => debtName(ctx, debt).name,
  standIn: 'something',
  hiddenBy: ({ otherRef }) => (otherRef ? [otherRef] : []),
  route: '/holdings/debts?debtId=',
  search: {
    slot: 13,
    table: 'debts',
    columns: ['other_name', 'reason'],
    describe: ({ reason }) => ({ text: reason }),
    parties: (ctx, debt) => Object.values(sidesOf(ctx, debt)).filter(isRecord),
  },
  suggest: null,
  page: null,
  remove: (ctx, { id }) => debtRows.remove(ctx, id),
})
