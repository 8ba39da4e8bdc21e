import type { Ref } from '../../../core'
import { recordType } from '../../campaign/records'
import { type Payment, paymentChanged, paymentName, paymentRows } from './ledger'
import { isRecord, otherIn } from './other'

declare module '../../../core/story' {
  interface RecordTypes {
    payment: true
  }
}

recordType<Payment>('payment', {
  noun: 'Ledger line',
  find: paymentRows.find,
  name: (_ctx, payment) => paymentName(payment).name,
  standIn: 'something',
  hiddenBy: ({ otherRef, origin }) => [otherRef, origin?.startsWith('item:') && (origin as Ref)].filter((ref) => !!ref),
  route: '/holdings/ledger?lineId=',
  search: {
    slot: 12,
    table: 'payments',
    columns: ['reason', 'amount', 'other_name'],
    describe: ({ otherRef, otherName }) => ({ text: otherRef ? '' : otherName }),
    parties: (ctx, row) => [otherIn(ctx, row)].filter(isRecord),
  },
  suggest: null,
  page: null,
  remove(ctx, payment) {
    paymentRows.remove(ctx, payment.id)
    ctx.announce(paymentChanged, payment)
  },
})
