import { recordType } from '../../campaign/records'
import { type Item, itemRows } from './item'
import { ITEMS_SLOT } from './tables'
import { dropAttack } from './weapons'

declare module '../../../core/story' {
  interface RecordTypes {
    item: true
  }
}

recordType<Item>('item', {
  noun: 'Item',
  find: itemRows.find,
  name: (_ctx, item) => item.name,
  standIn: 'something',
  // Not by its keeper: old lines would vanish, and so tell the players that it had passed to someone secret.
  hiddenBy: () => [],
  route: '/holdings/gear?itemId=',
  search: {
    slot: ITEMS_SLOT,
    table: 'items',
    columns: ['name', 'notes', 'count'],
    describe: ({ count, notes }) => (count ? { text: notes } : undefined),
  },
  suggest: null,
  page: null,
  remove(ctx, item) {
    dropAttack(ctx, item)
    itemRows.remove(ctx, item.id)
  },
})
