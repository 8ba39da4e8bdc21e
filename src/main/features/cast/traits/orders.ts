import type { ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { doubtAbout, MOST_OFFERED, orderFor, type OrderForm } from '../../campaign/orders'
import { livingNamed } from '../actors'
import { traitsOfKind } from './book'
import { plainName } from './feats'
import type { traitsApi } from './procedures'

const order = orderFor<typeof traitsApi>()

/** Reads `[not] condition name [for a time]`. */
function readLine(ctx: ReadCtx, line: string) {
  const [, lifts, words = '', lasts] = /^(not )?(.+?)(?: for (.+))?$/i.exec(line) ?? []
  const condition = traitsOfKind(ctx, 'condition')
    .filter(({ name }) => plainName(words).startsWith(`${plainName(name)} `))
    .toSorted((a, b) => b.name.length - a.name.length)[0]
  if (!condition) return undefined
  // A hyphen may have been typed as a space, so the name is found by its words.
  const name = words.replace(new RegExp(`^(?:[^ -]+[ -]){${plainName(condition.name).split(' ').length}}`), '')
  return { condition, name, lifts, lasts, meant: livingNamed(ctx, name) }
}

export const conditionOrders = (ctx: ReadCtx): OrderForm[] => [
  {
    verb: 'mark',
    hint: 'condition name [for a time]',
    example: 'prone vex',
    standsAlone: (line) => Boolean(readLine(ctx, line)?.meant.length),
    complete: (ctx, typed) =>
      traitsOfKind(ctx, 'condition')
        .filter(({ name }) => plainName(name).startsWith(plainName(typed)))
        .slice(0, MOST_OFFERED)
        .map(({ name }) => ({ text: `${name.toLowerCase()} `, hint: 'name [for a time]' })),
    read(ctx, line) {
      const read = readLine(ctx, line)
      if (!read) throw new Refusal('Give a condition and then a name, such as “prone vex”.')
      const { condition, name, lifts, lasts } = read
      const [best, ...others] = read.meant
      if (!best) throw new Refusal(`Nobody in play is named “${name}”.`)
      const { key } = condition
      const shown = condition.name.toLowerCase()
      const orders = [best, ...others]
        .slice(0, MOST_OFFERED)
        .map(({ id: actorId, name }) =>
          lifts
            ? order('traits.lift', { actorId, key }, `End ${shown} for ${name}`)
            : order('traits.put', { actorId, key, lasts }, `Mark ${name} ${shown}${lasts ? ` for ${lasts}` : ''}`),
        )
      return { orders, doubt: doubtAbout(name, [best, ...others]) }
    },
  },
]
