import { and, eq } from 'drizzle-orm'
import { recordType } from '../../campaign/records'
import { removeSystem } from './deleting'
import { charted, type Lane, laneRows, type System, systemRows } from './systems'
import { lanes, systems } from './tables'

declare module '../../../core/story' {
  interface RecordTypes {
    system: true
    lane: true
  }
}

const whereItLies = ({ region, sector }: System) => ({ text: [region, sector].filter(Boolean).join(', ') })

recordType<System>('system', {
  noun: 'System',
  find(ctx, id) {
    const system = systemRows.find(ctx, id)
    return system?.deleted ? undefined : system
  },
  name: (_ctx, system) => system.name,
  standIn: 'somewhere',
  hiddenBy: () => [],
  route: '/galaxy/',
  search: {
    slot: 1,
    table: 'systems',
    columns: ['name', 'sector', 'region', 'deleted'],
    describe: (system) => (system.deepSpace ? undefined : whereItLies(system)),
  },
  suggest: ({ db }, search) =>
    db
      .select({ id: systems.id, name: systems.name })
      .from(systems)
      .where(and(search.where(systems.sortName), charted))
      .orderBy(search.order(systems.sortName))
      .limit(search.limit)
      .all(),
  page: { folder: 'Systems', describe: whereItLies },
  remove: removeSystem,
})

recordType<Lane>('lane', {
  noun: 'Hyperlane',
  find: laneRows.find,
  name: (_ctx, lane) => lane.name,
  standIn: 'somewhere',
  hiddenBy: () => [],
  route: '/galaxy?lane=',
  search: { slot: 2, table: 'lanes', columns: ['name'], describe: () => ({ text: '' }) },
  suggest: ({ db }, search) =>
    db
      .select({ id: lanes.id, name: lanes.name })
      .from(lanes)
      .where(eq(lanes.hidden, false))
      .all()
      .filter(search.matches),
  page: null,
  remove: (ctx, lane) => laneRows.remove(ctx, lane.id),
})
