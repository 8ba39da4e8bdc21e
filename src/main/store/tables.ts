import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** Ids are never reused, so the log and undo cannot mistake a new record for a deleted one. */
export const id = () => integer().primaryKey({ autoIncrement: true })

export const flag = (initially = false) => integer({ mode: 'boolean' }).notNull().default(initially)

export const json = <T>() => text({ mode: 'json' }).$type<T>()

export const list = <T>() => json<T[]>().notNull().default([])

export const prose = () => text().notNull().default('')

export const tally = () => integer().notNull().default(0)

export type RowImage = Record<string, string | number | null>

/** One row before and after; null where it did not exist. An update keeps only the columns that changed. */
export type RowChange = [table: string, id: number, before: RowImage | null, after: RowImage | null]

export const undoSteps = sqliteTable('undo_steps', {
  id: integer().primaryKey(),
  label: text().notNull(),
  /** Names the field edited, so that consecutive edits of it join. */
  edits: text(),
  /** Typed beside play, and kept when the play before it is undone. */
  aside: flag(),
  /** What is typed next depends on it, as notes do on the start of their game session. */
  anchor: flag(),
  undone: flag(),
  /** The log entries that the step wrote. */
  entryIds: list<number>(),
  changes: list<RowChange>(),
})
