import { eq, sql } from 'drizzle-orm'
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3'
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import { Refusal } from '../rules/refusal'

export type Db = BetterSQLite3Database

/** What a query is given: it has no way to write. */
export type Reader = Pick<Db, 'select' | 'selectDistinct' | 'all' | 'get'>

/** Builds a hot query once for each open campaign. */
export function prepared<T>(build: (db: Reader) => { prepare(): T }): (db: Reader) => T {
  const built = new WeakMap<Reader, T>()
  return (db) => built.get(db) ?? built.set(db, build(db).prepare()).get(db)!
}

export const param = sql.placeholder

/** Reads and writes one table's rows by id. `noun` names a row in messages. */
export function records<T extends SQLiteTable & { id: SQLiteColumn }>(table: T, noun: string) {
  type Row = T['$inferSelect']
  type Draft = T['$inferInsert']
  const byId = prepared((db) =>
    db
      .select()
      .from(table as SQLiteTable)
      .where(eq(table.id, param('id'))),
  )
  const find = ({ db }: { db: Reader }, id: number | null | undefined) =>
    id == null ? undefined : (byId(db).get({ id }) as Row | undefined)

  function get(ctx: { db: Reader }, id: number): Row {
    const row = find(ctx, id)
    if (!row) throw new Refusal(`There is no such ${noun} in this campaign.`)
    return row
  }

  /** Inserts a row and returns its id alone, which saves reading it back. */
  const add = ({ db }: { db: Db }, values: Draft): number =>
    Number(db.insert(table).values(values).run().lastInsertRowid)

  return {
    find,
    get,
    add,
    insert: (ctx: { db: Db }, values: Draft): Row => get(ctx, add(ctx, values)),
    update({ db }: { db: Db }, id: number, values: Partial<Draft>): void {
      if (Object.values(values).some((value) => value !== undefined)) {
        db.update(table).set(values).where(eq(table.id, id)).run()
      }
    },
    remove({ db }: { db: Db }, id: number): void {
      db.delete(table).where(eq(table.id, id)).run()
    },
  }
}
