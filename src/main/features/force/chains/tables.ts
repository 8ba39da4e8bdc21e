import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Named } from '../../../core/story'
import { id, json, list } from '../../../store'
import { ownerId } from '../../cast/actors'
import { bonds } from '../bonds'

export const LESSONS = ['feat', 'talent', 'classAbility', 'power', 'maneuver'] as const

/** Learning (C7) or retraining (C15) that the clock will finish. */
export const trainings = sqliteTable(
  'trainings',
  {
    id: id(),
    actorId: ownerId(),
    kind: text().$type<(typeof LESSONS)[number] | 'retrain'>().notNull(),
    bondId: integer().references(() => bonds.id, { onDelete: 'set null' }),
    names: list<string>(),
    dueAt: integer().notNull(),
    /** What it is as secret as, which outlasts a deleted link. */
    causes: list<Named>(),
  },
  (table) => [
    index('trainings_due').on(table.dueAt),
    index('trainings_actor').on(table.actorId),
    index('trainings_bond').on(table.bondId),
  ],
)

/** C13: a Destiny Point that bears a killer's name. */
export const vengeances = sqliteTable(
  'vengeances',
  {
    id: id(),
    actorId: ownerId(),
    /** A record, a name as typed, or nothing where nobody knows. */
    killer: json<Named | string>().notNull(),
    /** What the players knew the killer as. */
    alias: json<Named>(),
    causes: list<Named>(),
  },
  (table) => [index('vengeances_actor').on(table.actorId)],
)
