import { looksLikeRoll, readNotation } from '../../../rules/dice'
import { orderFor, type OrderForm } from '../orders'
import type { diceApi } from './procedures'

const order = orderFor<typeof diceApi>()

export const diceOrders = (): OrderForm[] => [
  {
    verb: 'roll',
    hint: 'dice',
    example: 'roll 3d6+2',
    standsAlone: looksLikeRoll,
    read: (_ctx, notation) => ({ orders: [order('dice.roll', { notation }, `Roll ${readNotation(notation).text}`)] }),
  },
]
