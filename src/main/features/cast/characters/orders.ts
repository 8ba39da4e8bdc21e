import { Refusal } from '../../../rules/refusal'
import { grouped } from '../../../rules/words'
import { orderFor, type OrderForm } from '../../campaign/orders'
import type { awardsApi } from './awards'

const order = orderFor<typeof awardsApi>()

export const experienceOrders = (): OrderForm[] => [
  {
    verb: 'xp',
    hint: 'amount for each PC',
    example: 'xp 3000',
    read(_ctx, words) {
      const [, digits, reason = ''] = /^\+?(\d+|\d{1,3}(?:,\d{3})+)(?: each)?(?: for (.+))?$/i.exec(words) ?? []
      if (!digits) throw new Refusal('Give the XP for each PC, as in “xp 3000” or “xp 500 for the rescue”.', 'text')
      const amount = Number(digits.replaceAll(',', ''))
      const label = `Give each PC ${grouped(amount)} XP${reason && ` for ${reason}`}`
      return { orders: [order('xp.award', { amount, reason }, label)] }
    },
  },
]
