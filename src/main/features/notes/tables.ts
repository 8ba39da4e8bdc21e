import { index, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Ref } from '../../core/story'
import { id, list, prose } from '../../store'

export const NOTE_KINDS = ['place', 'faction', 'plot', 'handout', 'other'] as const

/** A Markdown page, on its own or on a record. A secret one is a secret `note:<id>`. */
export const notes = sqliteTable(
  'notes',
  {
    id: id(),
    title: text().notNull(),
    kind: text().$type<(typeof NOTE_KINDS)[number]>().notNull().default('other'),
    /** The character, ship or system that it is on. */
    about: text().$type<Ref>(),
    body: prose(),
    tags: list<string>(),
  },
  (table) => [index('notes_about').on(table.about)],
)
