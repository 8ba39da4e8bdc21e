import { eq } from 'drizzle-orm'
import { meanBy, upperFirst } from 'es-toolkit'
import type { Ctx, ReadCtx } from '../../../core'
import { type RuleTable, table } from '../../../core/rulePage'
import { haggled } from '../../../rules/credits'
import type { RuleId } from '../../../rules/ruleIds'
import { grouped } from '../../../rules/words'
import { param, prepared, records } from '../../../store'
import { theParty } from '../../cast/actors'
import { PRICE_KEYS, type PriceKey, PRICES } from './list'
import { prices } from './tables'

const priceRows = records(prices, 'price')

const changed = prepared((db) =>
  db
    .select()
    .from(prices)
    .where(eq(prices.key, param('key'))),
)

export const priceOf = (ctx: ReadCtx, key: PriceKey): number =>
  changed(ctx.db).get({ key })?.amount ?? PRICES[key].usual

/** With null, it goes back to the usual price. */
export function setPrice(ctx: Ctx, key: PriceKey, amount: number | null): void {
  const row = changed(ctx.db).get({ key })
  if (amount === null) return row && priceRows.remove(ctx, row.id)
  if (row) priceRows.update(ctx, row.id, { amount })
  else priceRows.add(ctx, { key, amount })
}

function averageLevel(ctx: ReadCtx): number {
  const party = theParty(ctx)
  return party.length ? Math.floor(meanBy(party, ({ level }) => level)) : 1
}

/** What so many of something come to. For a sale (E8), `quantity` is the list price of what is sold. */
export function quote(ctx: ReadCtx, key: PriceKey, quantity: number, haggling = false): number {
  const { rule } = PRICES[key]
  const total = priceOf(ctx, key) * quantity
  if (rule === 'E13') return total * averageLevel(ctx)
  const selling = rule === 'E8'
  const asked = selling ? Math.floor(total / 100) : total
  return haggling ? haggled(asked, priceOf(ctx, 'haggling'), selling) : asked
}

/** A rule's prices as this campaign has them, for its page. */
export const priceTable =
  (rule: RuleId) =>
  (ctx: ReadCtx): RuleTable[] => {
    const keys = PRICE_KEYS.filter((key) => PRICES[key].rule === rule)
    const rows = keys.map((key) => [
      upperFirst(PRICES[key].label),
      `${grouped(priceOf(ctx, key))} ${PRICES[key].unit}`.replace(' %', '%'),
    ])
    return [table(['For', 'Amount'], rows)]
  }
