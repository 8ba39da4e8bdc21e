import { type AnySQLiteColumn, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Attack } from '../../rules/attacks'
import type { Size } from '../../rules/sizes'
import type { Ability, CrewQuality, Skill } from '../../rules/skills'
import { flag, id, json, list, prose, tally } from '../../store'

export const NATURES = ['living', 'droid', 'beast', 'vehicle'] as const

/** What characters and ships share. Printed values are null where the stat block does not give them. */
export const actors = sqliteTable(
  'actors',
  {
    id: id(),
    kind: text().$type<'character' | 'ship'>().notNull(),
    name: text().notNull(),
    /** The name without case, accents or apostrophes, for sorting and finding. */
    sortName: text().notNull(),
    nature: text().$type<(typeof NATURES)[number]>().notNull(),
    /** A PC, or one of the party's ships. */
    party: flag(),
    /** Species and classes, or a ship's model. */
    description: prose(),
    portrait: text(),
    size: text().$type<Size>().notNull(),
    level: integer().notNull().default(1),
    crew: text().$type<CrewQuality>().notNull().default('normal'),
    abilities: json<Partial<Record<Ability, number | null>>>().notNull().default({}),
    maxHp: integer(),
    threshold: integer(),
    reflex: integer(),
    fortitude: integer(),
    will: integer(),
    dr: integer(),
    sr: integer(),
    speed: integer(),
    baseAttack: integer(),
    skills: list<Skill>(),
    attacks: list<Attack>(),
    feats: list<string>(),
    talents: list<string>(),
    notes: prose(),

    hpLost: tally(),
    srLost: tally(),
    /** The step on the condition track, persistent steps included. */
    step: tally(),
    /** Dead or destroyed. */
    slain: flag(),
    /** The ship that carries this character or craft. */
    aboardId: integer().references((): AnySQLiteColumn => actors.id, { onDelete: 'set null' }),
  },
  (table) => [
    index('actors_name').on(table.kind, table.sortName),
    index('actors_party').on(table.kind, table.party, table.sortName),
    index('actors_aboard').on(table.aboardId),
  ],
)

/** A column for rows that go when their character or ship does. */
export const ownerId = () =>
  integer()
    .notNull()
    .references(() => actors.id, { onDelete: 'cascade' })

/** Persistent conditions (B5). */
export const conditions = sqliteTable(
  'conditions',
  { id: id(), actorId: ownerId(), cause: text().notNull(), steps: integer().notNull() },
  (table) => [index('conditions_actor').on(table.actorId)],
)
