// E8: buying and selling. The ledger's line names the item as its origin, and so is as secret as the item is.
import type { Ctx, ReadCtx } from '../../../core'
import { MOST_CREDITS } from '../../../rules/credits'
import { times } from '../../../rules/gear'
import { Refusal } from '../../../rules/refusal'
import { actorBehind, type Holder, isFunded, moveCredits, type Other, payPrice } from '../credits'
import { quote } from '../prices'
import { type Gift, giveItem, takeFrom, tellAmong } from './giving'
import { type Item, itemName } from './item'
import { type Keeper, keeperOf } from './keeper'
import { traded } from './story'

/** What so many would fetch. It is null for an item with no list price. */
export function offerFor(ctx: ReadCtx, { cost, goods }: Item, count: number, haggled: boolean): number | null {
  if (cost === null) return null
  return Math.min(MOST_CREDITS, quote(ctx, goods ? 'goodsSale' : 'gearSale', cost * count, haggled))
}

/** The party's purse stands in for a place, and for a member who has no funded purse. */
export function purseOf(ctx: ReadCtx, keeper: Keeper): Holder {
  const actor = actorBehind(ctx, keeper?.ref ?? null)
  return actor && (!actor.party || isFunded(ctx, actor)) ? actor : null
}

const inLedger = (item: Item, count: number) => ({ reason: `${times(count)}${item.name}`, origin: itemName(item).ref })

interface Sale {
  count: number
  price?: number
  haggled: boolean
  other?: Other
}

export function sell(ctx: Ctx, item: Item, { count, haggled, other, ...sale }: Sale): number {
  const keeper = keeperOf(ctx, item)
  takeFrom(ctx, item, count)
  const price = sale.price ?? offerFor(ctx, item, count, haggled)
  if (price === null) throw new Refusal(`${item.name} has no list price, so type what it fetches.`, 'price')
  const tell = () => traded(ctx, { keeper, item: itemName(item), count, selling: true, price, other })
  if (price) moveCredits(ctx, { holder: purseOf(ctx, keeper), amount: price, other, ...inLedger(item, count), tell })
  else tellAmong(ctx, [keeper], tell)
  return price
}

export function buy(ctx: Ctx, keeper: Keeper, gift: Gift, price: number): Item {
  const { count } = gift
  const item = giveItem(ctx, keeper, gift, null)
  const tell = () => traded(ctx, { keeper, item: itemName(item), count, selling: false, price })
  payPrice(ctx, price, { holder: purseOf(ctx, keeper), ...inLedger(item, count), asks: 'always', tell })
  return item
}
