import { uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { command, type Ctx, input, query } from '../../../core'
import { SCALES } from '../../../rules/ranges'
import { Refusal } from '../../../rules/refusal'
import { actorRows, who } from '../../cast/actors'
import { partyInPlay } from '../../cast/groups'
import { deleteRecord } from '../../campaign/records'
import { ACTIONS } from './actions'
import { combatantRows, encounterRows, runningEncounter } from './fight'
import { setInitiative } from './initiative'
import { disband, enlist, enlistCopies, MOST_COMBATANTS, withdraw } from './roster'
import { lootIn, lootInput, shareLoot } from '../../holdings/gear'
import { spoilsIn } from './spoils'
import { ended, moved } from './story'
import { endTurn, passTurn, stepIn } from './turns'
import { encounterList, encounterView } from './views'
import { unmask } from './aliases'
import { payForFight, rewardIn } from './challenge'
import { HEADINGS, setGap, setOwnGap } from './distance'
import { moveOnFoot } from './moving'
import { formSquad, leaveSquad } from './regrouping'
import { updateSquad } from './squads'
import { setUsesLeft } from './uses'
import { start } from './starting'

function current(ctx: Ctx, id: number) {
  const combatant = combatantRows.find(ctx, runningEncounter(ctx, id).turnId)
  if (!combatant) throw new Refusal('Nobody is left to take a turn.')
  return combatant
}

export const entranceInput = {
  hidden: z.boolean().default(false),
  alias: input.line.default(''),
  together: z.boolean().default(false),
}

export const copiesInput = input.whole(1, 50)

const squaresInput = input.whole(0, 100_000)

const sharesInput = input
  .several(z.strictObject({ id: input.id, amount: input.whole(0, 1e9) }))
  .refine((shares) => uniqBy(shares, ({ id }) => id).length === shares.length, 'List each hero once.')

export const encountersApi = {
  'encounters.list': query({}, encounterList),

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
        ...(given.withParty ? partyInPlay(ctx) : []),
        // A craft in a hangar joins when it is launched.
        ...(given.withShips ? partyInPlay(ctx, 'ship').filter(({ aboardId }) => !aboardId) : []),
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

  /** With `unawareIds`, the combatants who are taken by surprise, the first round is a surprise round. */
  'encounters.start': command('Start', { id: input.id, unawareIds: input.ids.default([]) }, (ctx, { id, unawareIds }) =>
    start(ctx, encounterRows.get(ctx, id), unawareIds),
  ),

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
      updateSquad(ctx, combatant, { waiting: given.how, trigger: given.trigger })
      moved(ctx, { who: who(actorRows.get(ctx, combatant.actorId)), move: given.how }, { detail: given.trigger })
      // Someone who delays has their turn still to come.
      if (given.how === 'ready') endTurn(ctx, combatant)
      passTurn(ctx, given.id)
    },
  ),

  'encounters.reward': query(
    {
      id: input.id,
      threatIds: input.ids.optional(),
      heroIds: input.ids.optional(),
      complication: z.boolean().default(false),
      halved: z.boolean().default(false),
    },
    (ctx, { id, ...choices }) => rewardIn(ctx, encounterRows.get(ctx, id), choices),
  ),

  'encounters.loot': query({ id: input.id }, (ctx, { id }) => lootIn(spoilsIn(ctx, encounterRows.get(ctx, id)))),

  /** `xp` is what each hero gains, which `encounters.reward` works out. `loot` shares out `encounters.loot`. */
  'encounters.end': command(
    'End',
    { id: input.id, xp: sharesInput.default([]), loot: lootInput.optional() },
    (ctx, { id, xp, loot }) => {
      const encounter = runningEncounter(ctx, id)
      // First, since the fallen may be copies, which go with the fight.
      if (loot) shareLoot(ctx, spoilsIn(ctx, encounter), loot)
      disband(ctx, encounter)
      encounterRows.update(ctx, id, { status: 'ended' })
      ended(ctx, { rounds: encounter.round }, { name: encounter.name, fightId: id })
      payForFight(ctx, encounter, xp)
    },
  ),

  /** Lines the sides up so many squares apart. Null stops keeping distance. */
  'encounters.setGap': command(
    'Set the distance',
    { id: input.id, squares: squaresInput.nullable(), scale: z.enum(SCALES).optional() },
    (ctx, { id, squares, scale }) => setGap(ctx, encounterRows.get(ctx, id), squares, scale),
  ),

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

  'combatants.move': command(
    'Move',
    { id: input.id, heading: z.enum(HEADINGS), squares: squaresInput.optional(), alone: z.boolean().default(false) },
    (ctx, { id, ...move }) => moveOnFoot(ctx, combatantRows.get(ctx, id), move),
  ),

  /** Puts one combatant so many squares from their nearest opponent. It takes no action. */
  'combatants.setGap': command('Set the distance', { id: input.id, squares: squaresInput }, (ctx, { id, squares }) =>
    setOwnGap(ctx, combatantRows.get(ctx, id), squares),
  ),

  'combatants.formSquad': command('Act as a squad', { id: input.id }, (ctx, { id }) =>
    formSquad(ctx, combatantRows.get(ctx, id)),
  ),

  'combatants.leaveSquad': command('Act alone', { id: input.id }, (ctx, { id }) =>
    leaveSquad(ctx, combatantRows.get(ctx, id)),
  ),

  'combatants.markUses': command(
    'Count a use',
    { id: input.id, name: input.name, left: input.whole(0, 99) },
    (ctx, { id, name, left }) => setUsesLeft(ctx, combatantRows.get(ctx, id), name, left),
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
