import { and, desc, eq, ne } from 'drizzle-orm'
import { type RecordDeclaration, recordType } from '../../campaign/records'
import { type Actor, actorRows, removing } from './actor'
import { actors } from './tables'

declare module '../../../core/story' {
  interface RecordTypes {
    character: true
    ship: true
  }
}

const ofKind = (kind: Actor['kind'], folder: string): Omit<RecordDeclaration<Actor>, 'noun' | 'standIn' | 'route'> => ({
  find(ctx, id) {
    const actor = actorRows.find(ctx, id)
    return actor?.kind === kind ? actor : undefined
  },
  name: (_ctx, actor) => actor.name,
  hiddenBy: () => [],
  search: {
    slot: 0,
    table: 'actors',
    columns: ['name', 'description', 'feats', 'talents', 'listing'],
    describe({ listing, description, feats, talents, party }) {
      const text = [description, ...feats, ...talents].filter(Boolean).join(', ')
      return listing === 'listed' ? { text, favoured: party } : undefined
    },
  },
  suggest: ({ db }, search) =>
    db
      .select({ id: actors.id, name: actors.name })
      .from(actors)
      .where(and(eq(actors.kind, kind), ne(actors.listing, 'prepared'), search.where(actors.sortName)))
      .orderBy(desc(actors.party), search.order(actors.sortName))
      .limit(search.limit)
      .all(),
  // Of anyone else's sheet, players know only what the story has told them.
  page: { folder, describe: ({ description, portrait, party }) => ({ text: description, portrait, gmOnly: !party }) },
  remove(ctx, actor) {
    ctx.announce(removing, actor)
    actorRows.remove(ctx, actor.id)
  },
})

recordType('character', {
  ...ofKind('character', 'Characters'),
  noun: 'Character',
  standIn: 'someone',
  // The window chooses between their sheet and their page.
  route: '/who/',
})

recordType('ship', { ...ofKind('ship', 'Ships'), noun: 'Ship', standIn: 'a ship', route: '/ships/' })
