import { recordType } from '../../campaign/records'
import { type Actor, actorRows, who } from '../../cast/actors'
import { type Combatant, combatantRows, type Encounter, encounterRows, maskOf } from './fight'
import { disband, withdraw } from './roster'

declare module '../../../core/story' {
  interface RecordTypes {
    encounter: true
    combatant: true
  }
}

recordType<Encounter>('encounter', {
  noun: 'Encounter',
  find: encounterRows.find,
  name: (_ctx, encounter) => encounter.name,
  standIn: 'something',
  hiddenBy: () => [],
  route: '/encounter/',
  search: {
    slot: 7,
    table: 'encounters',
    columns: ['name', 'status'],
    describe: ({ status }) => (status === 'ended' ? undefined : { text: '' }),
  },
  suggest: null,
  page: null,
  remove(ctx, encounter) {
    disband(ctx, encounter)
    encounterRows.remove(ctx, encounter.id)
  },
})

recordType<{ combatant: Combatant; actor: Actor }>('combatant', {
  noun: 'Combatant',
  find(ctx, id) {
    const combatant = combatantRows.find(ctx, id)
    return combatant && { combatant, actor: actorRows.get(ctx, combatant.actorId) }
  },
  name: (_ctx, { combatant, actor }) => maskOf(combatant, actor).name,
  standIn: 'someone',
  // An alias lets a secret foe be seen.
  hiddenBy: ({ combatant, actor }) => (combatant.alias ? [] : [who(actor).ref]),
  route: null,
  search: null,
  suggest: null,
  page: null,
  remove: (ctx, { combatant }) => withdraw(ctx, combatant),
})
