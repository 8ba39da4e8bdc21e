import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Ref } from '../../core/story'
import { id, json, prose } from '../../store'

export const sessions = sqliteTable('sessions', {
  id: id(),
  number: integer().notNull().unique(),
  title: prose(),
  /** The wall clock, in milliseconds. */
  playedOn: integer().notNull(),
  startedAt: integer().notNull(),
  /** Null while the game session runs. */
  endedAt: integer(),
})

export const TOPICS = ['note', 'travel', 'harm', 'force', 'fight', 'people', 'time', 'roll', 'upkeep'] as const

export type Topic = (typeof TOPICS)[number]

export const entries = sqliteTable(
  'entries',
  {
    id: id(),
    kind: text().notNull(),
    topic: text().$type<Topic>().notNull(),
    facts: json<object>().notNull(),
    /** Facts that only the GM may know, however public the entry. */
    gmFacts: json<object>(),
    at: integer().notNull(),
    realAt: integer().notNull(),
    sessionId: integer().references(() => sessions.id),
    /** Null leaves it to the default: public in a game session, and prep outside one. */
    secret: integer({ mode: 'boolean' }),
  },
  (table) => [index('entries_session').on(table.sessionId), index('entries_topic').on(table.topic)],
)

/** Who and what an entry involves, with their names at the time. */
export const subjects = sqliteTable(
  'subjects',
  {
    id: id(),
    entryId: integer()
      .notNull()
      .references(() => entries.id, { onDelete: 'cascade' }),
    ref: text().$type<Ref>().notNull(),
    name: text().notNull(),
  },
  (table) => [index('subjects_entry').on(table.entryId), index('subjects_ref').on(table.ref, table.entryId)],
)
