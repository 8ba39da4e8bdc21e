import { z } from 'zod'
import { command, input, query } from '../../../core'
import { type Price, PRICE_KEYS, PRICES } from './list'
import { priceOf, quote, setPrice } from './prices'

const key = z.enum(PRICE_KEYS, 'Choose one from the price list.')

export const pricesApi = {
  'prices.list': query({}, (ctx) =>
    PRICE_KEYS.map((key) => ({ key, ...(PRICES[key] as Price), amount: priceOf(ctx, key) })),
  ),

  'prices.quote': query(
    { key, quantity: input.whole(1, 1e9).default(1), haggled: z.boolean().default(false) },
    (ctx, { key, quantity, haggled }) => ({ amount: quote(ctx, key, quantity, haggled) }),
  ),

  'prices.set': command('Change a price', { key, amount: input.whole(0, 1e6).nullable() }, (ctx, { key, amount }) => {
    ctx.step.about = PRICES[key].label
    setPrice(ctx, key, amount)
  }),
}
