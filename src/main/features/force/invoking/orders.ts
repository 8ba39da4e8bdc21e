// `vex force lightning kira`: who, one of their powers, and on whom.
import { uniqBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded, listOf } from '../../../rules/words'
import { doubtAbout, MOST_OFFERED, orderFor, type OrderForm } from '../../campaign/orders'
import { type Actor, livingNamed } from '../../cast/actors'
import { type Listing, targetsOf } from '../catalog'
import { suiteOf } from '../powers'
import { isHostile } from './contest'
import type { invokingApi } from './procedures'

const order = orderFor<typeof invokingApi>()

/** A longer name is not looked for, so that a line of prose costs few look-ups. */
const MOST_WORDS_IN_NAME = 4

interface Meaning {
  user: Actor
  typedName: string
  listing: Listing
  /** What follows the power's name. */
  rest: string
}

/** A power goes by its whole name, or by what follows “Force”. */
const namesOf = ({ name }: Listing): string[] => [folded(name), folded(name).replace(/^force /, '')]

function meaningsOf(ctx: ReadCtx, text: string): Meaning[] {
  const words = folded(text).split(' ')
  return words.slice(1, MOST_WORDS_IN_NAME + 1).flatMap((_, index) => {
    const typedName = words.slice(0, index + 1).join(' ')
    const after = `${words.slice(index + 1).join(' ')} `
    return livingNamed(ctx, typedName).flatMap((user) =>
      suiteOf(ctx, user).flatMap(({ listing }) => {
        const name = namesOf(listing).find((each) => after.startsWith(`${each} `))
        return name
          ? [
              {
                user,
                typedName,
                listing,
                rest: after
                  .slice(name.length)
                  .trim()
                  .replace(/^(on|at) /, ''),
              },
            ]
          : []
      }),
    )
  })
}

function readTargets(ctx: ReadCtx, { listing, rest }: Meaning) {
  if (!rest && (isHostile(listing) || targetsOf(listing) === 'other'))
    throw new Refusal(`Name the target of ${listing.name}.`)
  const names = rest ? rest.split(/ *, *(?:and )?| and /).filter(Boolean) : []
  return names.map((typed) => {
    const [best, ...others] = livingNamed(ctx, typed)
    if (!best) throw new Refusal(`Nobody in play is named “${typed}”.`)
    return { fits: [best, ...others], doubt: doubtAbout(typed, [best, ...others]) }
  })
}

function read(ctx: ReadCtx, text: string) {
  const meanings = meaningsOf(ctx, text)
  const [first] = meanings
  if (!first) throw new Refusal('Give a name, one of their powers, and its target.')
  const named = readTargets(ctx, first)
  const alike = uniqBy(
    meanings.filter(({ listing, rest }) => listing.id === first.listing.id && rest === first.rest),
    ({ user }) => user.id,
  )
  const likeliest = named.map(({ fits }) => fits[0]!)
  const targetLists = named.length === 1 ? named[0]!.fits.map((target) => [target]) : [likeliest]
  const orders = alike.flatMap(({ user, listing }) =>
    targetLists.map((targets) => {
      const on = targets.length ? ` on ${listOf(targets.map(({ name }) => name))}` : ''
      const use = { actorId: user.id, catalogId: listing.id, targetIds: targets.map(({ id }) => id) }
      return order('powers.use', use, `${user.name} uses ${listing.name}${on}`)
    }),
  )
  const userDoubt = doubtAbout(first.typedName, [first.user, ...alike.slice(1).map(({ user }) => user)])
  return { orders: orders.slice(0, MOST_OFFERED), doubt: userDoubt ?? named.find(({ doubt }) => doubt)?.doubt }
}

export const powerOrders = (ctx: ReadCtx): OrderForm[] => [
  {
    verb: 'power',
    hint: 'user power target',
    example: 'vex force lightning kira',
    standsAlone: (text) => meaningsOf(ctx, text).length > 0,
    read,
  },
]
