import { type ReadCtx, type Ref, say } from '../../../core'
import { idIn, type Particular } from '../../campaign/records'
import { eventName, eventRows, eventView } from './events'
import { planAround } from './plans'

/** When an event comes, and the plan that it is part of. Players learn of an event only from the story. */
export function eventParticulars(ctx: ReadCtx, ref: Ref): Particular[] {
  if (!ref.startsWith('event:')) return []
  const event = eventRows.get(ctx, idIn(ref))
  const { nearest, repeats, follows } = eventView(ctx, event)
  const known: Particular[] = [{ label: 'When', text: say`${nearest.text}`, onCard: true }]
  if (repeats) known.push({ label: 'Repeats', text: say`${repeats}`, onCard: true })
  if (follows) known.push({ label: 'Follows', text: say`${eventName(follows)}, by ${follows.gap}`, onCard: true })
  for (const step of planAround(ctx, event))
    known.push({
      label: 'The plan',
      text: say`${step.when.text}: ${step.id === event.id ? step.name : eventName(step)}`,
    })
  return known.map((each) => ({ ...each, gmOnly: true }))
}
