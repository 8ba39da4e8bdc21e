// Reads SQLite's plan for a statement, to learn which tables it may walk from end to end.
import type { Database } from 'better-sqlite3'

const STEP = /^(SCAN|SEARCH) (\w+)(?: USING (AUTOMATIC )?(?:PARTIAL )?(?:COVERING )?INDEX ?(\w+)?)?/

/** A plan calls a table by its alias, and two parts of a statement may give one alias to different tables. */
const tablesCalled = (name: string, sql: string, tables: string[]) =>
  tables.filter((table) => table === name || new RegExp(`\\b${table}\\s+(as\\s+)?${name}\\b`).test(sql))

/**
 * Whether a walk stops after a page of rows. A `limit` is not enough: rows that are sorted, counted or grouped must
 * all be read first, and a condition or a join may throw away any number of them on the way.
 */
function stopsAfterAPage(sql: string, plan: string[]): boolean {
  const readsOn = /\b(where|join|group by|distinct)\b|\b(count|sum|total|avg|min|max|\w*group_\w+)\(/.test(sql)
  return plan.length === 1 && / limit \+?\d/.test(sql) && !readsOn
}

/** A walk in the wanted order that ends when enough rows have passed a condition. If few pass, it reads them all. */
export const sifting = (table: string) => `${table}, until a page is full`

/** Those of `tables` that the statement may read whole, or may sift. */
export function scansIn(sqlite: Database, statement: string, tables: string[]): string[] {
  // SQLite prints an infinite parameter as a word that it cannot read back.
  const plan = sqlite
    .prepare<[], { detail: string }>(`EXPLAIN QUERY PLAN ${statement.replace(/\bInf\b/g, '9e999')}`)
    .all()
    .map(({ detail }) => detail)
  const sql = statement
    .replace(/'[^']*'/g, "''")
    .replace(/["`]/g, '')
    .replace(/\s+/g, ' ')
    .toLowerCase()
  if (stopsAfterAPage(sql, plan)) return []
  const partialIndexes = sqlite
    .prepare(`SELECT name FROM sqlite_schema WHERE type = 'index' AND sql LIKE '% WHERE %'`)
    .pluck()
    .all()

  function readsAll(step: string): boolean {
    const [, verb, , automatic, index] = STEP.exec(step) ?? []
    if (!verb || partialIndexes.includes(index)) return false
    // An automatic index is built from the whole table each time.
    if (verb === 'SCAN' || automatic) return true
    // An index that narrows only by kind still leads through every character, or every ship.
    if (step.endsWith('(kind=?)')) return true
    // A plan calls any `min` or `max` a search, even where no index leads to it.
    return !step.includes(' USING ') && (!/\b(min|max)\((\w+\.)?id\)/.test(sql) || sql.includes(' where '))
  }
  const walked = plan.filter(readsAll).flatMap((step) => tablesCalled(STEP.exec(step)![2].toLowerCase(), sql, tables))
  const isSifted = / order by [^()]+ limit \+?\d/.test(sql) && !plan.some((step) => step.includes('TEMP B-TREE'))
  // Only the outermost loop is ended by the limit.
  return walked.map((table, at) => (isSifted && at === 0 && readsAll(plan[0]) ? sifting(table) : table))
}
