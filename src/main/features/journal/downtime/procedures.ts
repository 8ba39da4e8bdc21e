import { command, type Ctx, input, query, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { spanText } from '../../../rules/time'
import { datesOf, nowOf, readLength, readWhen } from '../../campaign/calendar'
import { type Actor, conditionsOf, who } from '../../cast/actors'
import { inFight } from '../../cast/effects'
import { partyInPlay } from '../../cast/groups'
import { priceOf, PRICES } from '../../holdings/prices'
import { beginDowntime, breakOff, downtime, onLeave, runDowntime } from './downtime'
import { LIVINGS, pursuitInput } from './pursuit'
import { needUnknown } from './training'

/** When the last of those who are taking time off will be back. */
function endOfDowntime(ctx: ReadCtx): number | undefined {
  const ends = onLeave(ctx).map(({ effect }) => effect.data.to)
  return ends.length ? Math.max(...ends) : undefined
}

function needEnd(ctx: ReadCtx): number {
  const end = endOfDowntime(ctx)
  if (end === undefined) throw new Refusal('Nobody is taking time off.')
  return end
}

function freeToGo(ctx: Ctx, id: number, field: string): Actor {
  const actor = partyInPlay(ctx).find((each) => each.id === id)
  if (!actor) throw new Refusal('Only a living PC of the group in play can take time off.', field)
  if (inFight(ctx, id)) throw new Refusal(`${actor.name} is in the middle of a fight. End it first.`, field)
  if (downtime.has(ctx, actor)) throw new Refusal(`${actor.name} is already taking time off.`, field)
  return actor
}

export const downtimeApi = {
  'downtime.get': query({}, (ctx) => {
    const end = endOfDowntime(ctx)
    return {
      party: partyInPlay(ctx).map((actor) => ({
        id: actor.id,
        name: actor.name,
        hurt: actor.hpLost > 0 || actor.step > 0 || conditionsOf(ctx, actor).length > 0,
      })),
      livings: LIVINGS.map((key) => ({ key, label: PRICES[key].label, monthly: priceOf(ctx, key) })),
      underWay:
        end === undefined
          ? null
          : {
              ends: datesOf(ctx)(end),
              pursuits: onLeave(ctx).map(({ actor, effect: { data } }) => ({
                who: who(actor),
                doing: data.doing,
                learning: data.training?.name,
              })),
            },
    }
  }),

  /** Without `pursuits`, every PC only rests. */
  'downtime.take': command(
    'Downtime',
    { length: input.typed, pursuits: input.several(pursuitInput, 50).min(1, 'Choose who takes time off.').optional() },
    (ctx, given) => {
      const seconds = readLength(ctx, given.length, 'length')
      const end = readWhen(ctx, nowOf(ctx) + seconds, 'length')
      const pursuits = given.pursuits ?? partyInPlay(ctx).map(({ id }) => pursuitInput.parse({ id }))
      if (!pursuits.length) throw new Refusal('There is no PC to take time off.')
      ctx.step.about = spanText(seconds, 2)
      for (const [index, pursuit] of pursuits.entries()) {
        const actor = freeToGo(ctx, pursuit.id, `pursuits.${index}.id`)
        if (pursuit.training) needUnknown(actor, pursuit.training, `pursuits.${index}.training.name`)
        beginDowntime(ctx, actor, pursuit, seconds)
      }
      return runDowntime(ctx, end)
    },
  ),

  'downtime.resume': command('Go on with the downtime', {}, (ctx) => runDowntime(ctx, needEnd(ctx))),

  'downtime.breakOff': command('Break off the downtime', {}, (ctx) => {
    needEnd(ctx)
    breakOff(ctx)
  }),
}
