import { orderFor, type OrderForm } from '../orders'
import type { logApi } from './procedures'

const order = orderFor<typeof logApi>()

export const logOrders = (): OrderForm[] => [
  {
    verb: 'note',
    hint: 'text',
    example: 'note the guard lied',
    read: (_ctx, text) => ({ orders: [order('log.note', { text }, 'Log this as a secret note')] }),
  },
]
