// Forming a squad of those who are already in an encounter, and leaving one.
import type { Ctx, ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { actorRows } from '../../cast/actors'
import { type Combatant, combatantRows, encounterRows, orderOf } from './fight'
import { placeBefore } from './initiative'
import { livingMateOf, unnumbered, withSquad } from './squads'

/** Those on a combatant's side whose names differ from theirs only by a number, themselves included. */
function alike(ctx: ReadCtx, combatant: Combatant): Combatant[] {
  const stemOf = ({ actorId }: Combatant) => unnumbered(actorRows.get(ctx, actorId).name)
  const stem = stemOf(combatant)
  return orderOf(ctx, { id: combatant.encounterId }).filter((one) => one.foe === combatant.foe && stemOf(one) === stem)
}

/** A number that no squad of the encounter has. */
export const newSquad = (ctx: ReadCtx, encounter: { id: number }): number =>
  Math.max(0, ...orderOf(ctx, encounter).map(({ squad }) => squad ?? 0)) + 1

/** Once the fight runs, joining another's turn would give someone two in a round, or none. */
export function formSquad(ctx: Ctx, combatant: Combatant): void {
  const encounter = encounterRows.get(ctx, combatant.encounterId)
  if (encounter.status !== 'prepared') throw new Refusal('A squad is formed before the fight, or as it joins.')
  const members = alike(ctx, combatant)
  if (members.length < 2) throw new Refusal(`Nobody else here is like ${actorRows.get(ctx, combatant.actorId).name}.`)
  const { initiative, modifier, place } = combatant
  const squad = newSquad(ctx, encounter)
  for (const { id } of members) combatantRows.update(ctx, id, { squad, initiative, modifier })
  const next = orderOf(ctx, encounter).find((one) => one.place > place && one.squad !== squad)
  placeBefore(ctx, { ...combatant, squad }, next)
}

/** They keep their initiative, and act just after the squad. If it is acting now, their turn resumes after its. */
export function leaveSquad(ctx: Ctx, combatant: Combatant): void {
  const members = withSquad(ctx, combatant)
  const [mate, ...more] = members.filter(({ id }) => id !== combatant.id)
  if (!mate) throw new Refusal(`${actorRows.get(ctx, combatant.actorId).name} is in no squad.`)
  const heir = livingMateOf(ctx, combatant)
  const encounter = encounterRows.get(ctx, combatant.encounterId)
  const next = orderOf(ctx, encounter).find(({ place }) => place > members.at(-1)!.place)
  combatantRows.update(ctx, combatant.id, { squad: null })
  if (!more.length) combatantRows.update(ctx, mate.id, { squad: null })
  placeBefore(ctx, { ...combatant, squad: null }, next)
  if (!members.some(({ id }) => id === encounter.turnId)) return
  encounterRows.update(ctx, encounter.id, { turnId: (heir ?? combatant).id })
  if (heir) combatantRows.update(ctx, combatant.id, { interrupted: true })
}
