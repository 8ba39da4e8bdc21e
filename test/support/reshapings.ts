// What each migration does to the rows of an older file. A table that is not named here must come through unchanged.
type Rows = Record<string, unknown>[]
type Tables = Record<string, Rows>

/**
 * By the format version that a migration leads to, and then by table: the rows to expect, made from the table's old
 * rows and the rest of the old file. A row need list only the columns that matter. `null` says that the table is gone.
 */
const RESHAPINGS: Record<number, Record<string, ((rows: Rows, old: Tables) => Rows) | null>> = {
  2: {
    undo_steps: () => [],
    // What each power gains is in test/features/force/oldCatalog.test.ts.
    catalog: (rows) =>
      rows.map((row) => (row.kind === 'power' ? { id: row.id, name: row.name, unleashed: row.unleashed } : row)),
    // What each kind becomes is in test/features/cast/oldEffects.test.ts.
    effects: (rows) =>
      rows.map(({ id, actor_id, about_id, rule, ends_at, turn_of, turns_left, ends_with_encounter }) => ({
        id,
        actor_id,
        about_id,
        rule,
        ends_at,
        turn_of,
        turns_left,
        ends_with_encounter,
      })),
  },
}

/** What a file of format `version` that holds `saved` must hold once it is brought up to date. */
export function afterMigrating(saved: Tables, version: number): Tables {
  let tables = saved
  for (const [leadsTo, reshapings] of Object.entries(RESHAPINGS)) {
    if (Number(leadsTo) <= version) continue
    const old = tables
    tables = { ...old }
    for (const [table, reshape] of Object.entries(reshapings)) {
      if (reshape) tables[table] = reshape(old[table] ?? [], old)
      else delete tables[table]
    }
  }
  return tables
}
