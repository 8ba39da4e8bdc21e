import type { Ctx } from '../../../core'
import { actorRows } from '../../cast/actors'
import { stationCheck } from '../../cast/crew'
import { roll } from '../../campaign/dice'
import { check, skillWorking } from '../../cast/checks'
import { actTogether, type Combatant, combatantRows, orderOf } from './fight'
import { updateSquad, withSquad } from './squads'

/** B6: higher first; a tie goes to the higher modifier, and then to a roll. */
function goesBefore(ctx: Ctx, one: Combatant, other: Combatant): boolean {
  const lead = (one.initiative ?? 0) - (other.initiative ?? -Infinity) || one.modifier - other.modifier
  if (lead) return lead > 0
  const rollOff = ({ id, actorId }: Combatant) =>
    roll(ctx, {
      key: `B6:tie:${id}`,
      rule: 'B6',
      title: `${actorRows.get(ctx, actorId).name} rolls off a tie`,
      notation: 'd20',
    }).total
  const margin = rollOff(one) - rollOff(other)
  return margin || ctx.preview ? margin > 0 : goesBefore(ctx, one, other)
}

const othersInOrder = (ctx: Ctx, combatant: Combatant) =>
  orderOf(ctx, { id: combatant.encounterId }).filter(({ id }) => id !== combatant.id)

function placeOneBefore(ctx: Ctx, combatant: Combatant, next: Combatant | undefined): void {
  const others = othersInOrder(ctx, combatant)
  const previous = next ? others[others.findIndex(({ id }) => id === next.id) - 1] : others.at(-1)
  const place =
    previous && next ? (previous.place + next.place) / 2 : next ? next.place - 1 : (previous?.place ?? 0) + 1
  combatantRows.update(ctx, combatant.id, { place })
  // Halving runs out of digits in the end, so crowded places are spread out again.
  if (!previous || !next || next.place - previous.place > 1e-6) return
  for (const [index, { id }] of orderOf(ctx, { id: combatant.encounterId }).entries())
    combatantRows.update(ctx, id, { place: index })
}

/** Puts a combatant just ahead of another, or last. A squad moves as one, and is never parted. */
export function placeBefore(ctx: Ctx, combatant: Combatant, next: Combatant | undefined): void {
  for (const member of withSquad(ctx, combatant)) placeOneBefore(ctx, member, next && withSquad(ctx, next)[0])
}

export function setInitiative(ctx: Ctx, combatant: Combatant, initiative: number, modifier?: number): void {
  modifier ??= skillWorking(ctx, actorRows.get(ctx, combatant.actorId), 'Initiative')?.total ?? 0
  updateSquad(ctx, combatant, { initiative, modifier })
  const ranked = { ...combatant, initiative, modifier }
  // The first of each squad stands for it, so that a tie is rolled off once.
  const others = orderOf(ctx, { id: combatant.encounterId }).filter(
    (other, at, order) => !actTogether(combatant, other) && !(at && actTogether(order[at - 1]!, other)),
  )
  placeBefore(
    ctx,
    ranked,
    others.find((other) => goesBefore(ctx, ranked, other)),
  )
}

/** A ship goes on its pilot's roll. */
export function rollInitiative(ctx: Ctx, combatant: Combatant): void {
  const actor = actorRows.get(ctx, combatant.actorId)
  const request = { key: `B6:initiative:${actor.id}`, rule: 'B6', skill: 'Initiative' } as const
  const { total, modifier } =
    actor.kind === 'ship' ? stationCheck(ctx, actor, 'pilot', request) : check(ctx, { ...request, actor })
  setInitiative(ctx, combatant, total, modifier)
}
