import { command, input } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { orderForms, readOrders } from './order'

export const ordersApi = {
  /** Runs what Ctrl+K offers first for this line, unless there is doubt, and returns what that command returns. */
  'orders.run': command('Order', { text: input.filledLine }, (ctx, { text }) => {
    const { orders, doubt, problem } = readOrders(ctx, text)
    const [order] = orders
    if (order && !doubt) return ctx.handOver(order.name, order.input)
    const examples = ctx.gather(orderForms, undefined).map(({ example }) => `“${example}”`)
    throw new Refusal(doubt ?? problem ?? `That is not an order. These are: ${examples.join(', ')}.`, 'text')
  }),
}
