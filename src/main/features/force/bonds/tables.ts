import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, id, prose } from '../../../store'
import { ownerId } from '../../cast/actors'

export const RELATIONS = ['master and student', 'lovers', 'siblings', 'long partners', 'mortal enemies'] as const

/** A Force Bond (C1). It is a Chain too (C2) once `chainedAt` is set. */
export const bonds = sqliteTable(
  'bonds',
  {
    id: id(),
    firstId: ownerId(),
    secondId: ownerId(),
    relation: text().$type<(typeof RELATIONS)[number]>().notNull(),
    history: prose(),
    bondedAt: integer().notNull(),
    chainedAt: integer(),
    /** Both live; one lingers as a spirit (C14); or the link is gone (C15). */
    state: text().$type<'living' | 'spirit' | 'ended'>().notNull().default('living'),
    /** The spirit refuses its aid. */
    aidWithheld: flag(),
  },
  (table) => [index('bonds_first').on(table.firstId), index('bonds_second').on(table.secondId)],
)

/** A feat slot that a Chain left open: taken early and owed (C2), or hollow and waiting to be retrained (C15). */
export const featDebts = sqliteTable(
  'feat_debts',
  {
    id: id(),
    actorId: ownerId(),
    bondId: integer().references(() => bonds.id, { onDelete: 'set null' }),
    kind: text().$type<'owed' | 'hollow'>().notNull(),
  },
  (table) => [index('feat_debts_actor').on(table.actorId), index('feat_debts_bond').on(table.bondId)],
)
