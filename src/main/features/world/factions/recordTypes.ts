import { recordType, suggestFrom } from '../../campaign/records'
import { type Faction, factionRows } from './faction'
import { factions, FACTIONS_SLOT } from './tables'

declare module '../../../core/story' {
  interface RecordTypes {
    faction: true
  }
}

recordType<Faction>('faction', {
  noun: 'Faction',
  find: factionRows.find,
  name: (_ctx, faction) => faction.name,
  standIn: 'something',
  hiddenBy: () => [],
  route: '/world?faction=',
  search: {
    slot: FACTIONS_SLOT,
    table: 'factions',
    columns: ['name', 'description'],
    describe: (faction) => ({ text: faction.description }),
  },
  suggest: suggestFrom(factions),
  page: { folder: 'Factions', describe: ({ description }) => ({ text: description }) },
  remove: (ctx, faction) => factionRows.remove(ctx, faction.id),
})
