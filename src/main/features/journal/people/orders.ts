import type { ReadCtx } from '../../../core'
import { ATTITUDES } from '../../../rules/attitudes'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { orderFor, type OrderForm } from '../../campaign/orders'
import { findActors } from '../../cast/actors'
import type { peopleApi } from './procedures'

const order = orderFor<typeof peopleApi>()

const MOST_OFFERED = 4

const bears = (typed: string) => (actor: { name: string }) => folded(actor.name) === folded(typed)

/** Reads `Neebo, Rodian fence, friendly`, of which only the name is needed. */
function readNpc(ctx: ReadCtx, words: string) {
  const [name, ...parts] = words.split(',').map((part) => part.trim())
  if (!name) throw new Refusal('Give a name first, as in: npc Neebo, Rodian fence.')
  const namesake = findActors(ctx, name, 'character').find(bears(name))
  if (namesake) throw new Refusal(`${namesake.name} is already in the campaign.`)
  const attitude = ATTITUDES.find((each) => each === parts.at(-1)?.toLowerCase())
  const description = (attitude ? parts.slice(0, -1) : parts).filter(Boolean).join(', ')
  const label = `New NPC: ${[name, description, attitude].filter(Boolean).join(', ')}`
  return { orders: [order('people.create', { name, description, attitude }, label)] }
}

function readMeeting(ctx: ReadCtx, typed: string) {
  const all = findActors(ctx, typed, 'character').filter(({ party }) => !party)
  const found = (all.some(bears(typed)) ? all.filter(bears(typed)) : all).slice(0, MOST_OFFERED)
  if (!found.length) throw new Refusal(`No NPC is named “${typed}”. To make one, type: npc ${typed}.`)
  const names = found.map(({ name }) => name).join(' or ')
  return {
    orders: found.map(({ id, name }) => order('people.seen', { id }, `The party meets ${name}`)),
    doubt: found.length > 1 ? `“${typed}” could be ${names}. Type more of the name.` : undefined,
  }
}

export const peopleOrders = (): OrderForm[] => [
  { verb: 'npc', hint: 'name, who they are[, attitude]', example: 'npc Neebo, Rodian fence', read: readNpc },
  { verb: 'meet', hint: 'name', example: 'meet neebo', read: readMeeting },
]
