import { uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { command, type Ctx, input, query } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { actorRows, theParty, who } from '../../cast/actors'
import { deleteRecord } from '../../campaign/records'
import { ACTIONS } from './actions'
import { combatantRows, encounterRows, runningEncounter } from './fight'
import { setInitiative } from './initiative'
import { disband, enlist, enlistCopies, MOST_COMBATANTS, withdraw } from './roster'
import { ended, moved } from './story'
import { endTurn, passTurn, stepIn } from './turns'
import { encounterView, openEncounters } from './views'
import { unmask } from './aliases'
import { start } from './starting'

function current(ctx: Ctx, id: number) {
  const combatant = combatantRows.find(ctx, runningEncounter(ctx, id).turnId)
  if (!combatant) throw new Refusal('Nobody is left to take a turn.')
  return combatant
}

export const entranceInput = { hidden: z.boolean().default(false), alias: input.line.default('') }

export const copiesInput = input.whole(1, 50)

export const encountersApi = {
  'encounters.list': query({}, (ctx) =>
    openEncounters(ctx).map(({ id, name, status, round }) => ({ id, name, status, round })),
  ),

  'encounters.get': query({ id: input.id }, (ctx, { id }) => encounterView(ctx, encounterRows.get(ctx, id))),

  'encounters.create': command(
    'New encounter',
    {
      name: input.name,
      withParty: z.boolean().default(false),
      withShips: z.boolean().default(false),
      actorIds: z.array(input.id).max(MOST_COMBATANTS).default([]),
    },
    (ctx, given) => {
      const encounter = encounterRows.insert(ctx, { name: given.name })
      const joining = [
        ...(given.withParty ? theParty(ctx) : []),
        // A craft in a hangar joins when it is launched.
        ...(given.withShips ? theParty(ctx, 'ship').filter(({ aboardId }) => !aboardId) : []),
        ...given.actorIds.map((id) => actorRows.get(ctx, id)),
      ]
      enlist(
        ctx,
        encounter,
        uniqBy(joining, ({ id }) => id),
      )
      ctx.step.about = given.name
      return { id: encounter.id }
    },
  ),

  'encounters.rename': command('Rename an encounter', { id: input.id, name: input.name }, (ctx, { id, name }) => {
    ctx.step.edits = `encounter:${id}:name`
    encounterRows.update(ctx, encounterRows.get(ctx, id).id, { name })
  }),

  /** With `copies`, that many of each stat block join in its place. */
  'encounters.add': command(
    'Add to the encounter',
    { id: input.id, actorIds: input.ids.min(1, 'Choose who joins.'), copies: copiesInput.nullish(), ...entranceInput },
    (ctx, { id, actorIds, copies, ...entrance }) => {
      const encounter = encounterRows.get(ctx, id)
      const joining = actorIds.map((each) => actorRows.get(ctx, each))
      if (!copies) enlist(ctx, encounter, joining, entrance)
      else for (const original of joining) enlistCopies(ctx, encounter, original, copies, entrance)
    },
  ),

  'encounters.start': command('Start', { id: input.id }, (ctx, { id }) => start(ctx, encounterRows.get(ctx, id))),

  'encounters.next': command('Next turn', { id: input.id }, (ctx, { id }) => {
    const combatant = combatantRows.find(ctx, runningEncounter(ctx, id).turnId)
    if (combatant) endTurn(ctx, combatant)
    passTurn(ctx, id)
  }),

  /** Whoever has the turn delays, or readies an action, and the turn passes on. */
  'encounters.wait': command(
    'Wait',
    { id: input.id, how: z.enum(['delaying', 'ready']), trigger: input.line.default('') },
    (ctx, given) => {
      const combatant = current(ctx, given.id)
      combatantRows.update(ctx, combatant.id, { waiting: given.how, trigger: given.trigger })
      moved(ctx, { who: who(actorRows.get(ctx, combatant.actorId)), move: given.how }, { detail: given.trigger })
      // Someone who delays has their turn still to come.
      if (given.how === 'ready') endTurn(ctx, combatant)
      passTurn(ctx, given.id)
    },
  ),

  'encounters.end': command('End', { id: input.id }, (ctx, { id }) => {
    const encounter = runningEncounter(ctx, id)
    disband(ctx, encounter)
    encounterRows.update(ctx, id, { status: 'ended' })
    ended(ctx, { rounds: encounter.round }, { name: encounter.name, fightId: id })
  }),

  'encounters.delete': command('Delete', { id: input.id }, (ctx, { id }) => {
    deleteRecord(ctx, `encounter:${encounterRows.get(ctx, id).id}`)
  }),

  'combatants.stepIn': command('Act now', { id: input.id }, (ctx, { id }) => {
    const combatant = combatantRows.get(ctx, id)
    if (!combatant.waiting) throw new Refusal('They are not waiting.')
    stepIn(ctx, combatant, current(ctx, combatant.encounterId))
  }),

  'combatants.edit': command(
    'Edit a combatant',
    { id: input.id, alias: input.line.optional(), foe: z.boolean().optional(), initiative: input.modifier.optional() },
    (ctx, { id, initiative, ...changes }) => {
      const combatant = combatantRows.get(ctx, id)
      combatantRows.update(ctx, id, changes)
      if (initiative !== undefined) setInitiative(ctx, combatant, initiative)
    },
  ),

  'combatants.unmask': command('Reveal who they are', { id: input.id }, (ctx, { id }) =>
    unmask(ctx, combatantRows.get(ctx, id)),
  ),

  'combatants.markAction': command(
    'Mark an action',
    { id: input.id, action: z.enum(ACTIONS), spent: z.boolean() },
    (ctx, given) => {
      const { spent } = combatantRows.get(ctx, given.id)
      const own = ACTIONS.filter((action) => (action === given.action ? given.spent : spent.own?.includes(action)))
      combatantRows.update(ctx, given.id, { spent: { ...spent, own } })
    },
  ),

  'combatants.remove': command('Take out of the encounter', { id: input.id }, (ctx, { id }) => {
    const combatant = combatantRows.get(ctx, id)
    const actor = actorRows.get(ctx, combatant.actorId)
    if (encounterRows.get(ctx, combatant.encounterId).status === 'running')
      moved(ctx, { who: who(actor), move: 'leaves' })
    withdraw(ctx, combatant)
  }),
}
