import { momentsOf, nowOf, readLength } from '../calendar'
import { orderFor, type OrderForm } from '../orders'
import type { clockApi } from './procedures'

const order = orderFor<typeof clockApi>()

export const clockOrders = (): OrderForm[] => [
  {
    verb: 'advance',
    hint: 'length of time',
    example: 'advance 8h',
    // +8d is eight days, but +8d6 is a roll.
    standsAlone: (text) => /^\+ ?[\d.]+ ?[a-z]/i.test(text) && !/\dd\d/i.test(text),
    read(ctx, by) {
      const to = momentsOf(ctx)(nowOf(ctx) + readLength(ctx, by, 'text'))
      return { orders: [order('clock.advance', { by }, `Advance to ${to.text}`)] }
    },
  },
]
