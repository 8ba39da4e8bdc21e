import { and, type SQLWrapper, sql } from 'drizzle-orm'
import { folded } from '../../../rules/words'

/** Ways to find the names that hold every word typed. A column must hold names that are already `folded`. */
export function nameSearch(typed: string, limit: number) {
  const start = folded(typed)
  const words = typed.split(' ').map(folded)
  return {
    limit,
    where: (column: SQLWrapper) => and(...words.map((word) => sql`instr(${column}, ${word}) > 0`)),
    /** Names that start with the letters come first. */
    order: (column: SQLWrapper) => sql`instr(${column}, ${start}) <> 1, ${column}`,
    matches: ({ name }: { name: string }) => words.every((word) => folded(name).includes(word)),
  }
}

export type NameSearch = ReturnType<typeof nameSearch>
