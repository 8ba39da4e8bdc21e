import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Ability } from '../../../rules/skills'
import type { Instant } from '../../../rules/time'
import { flag, id, json, list, tally } from '../../../store'
import { ownerId } from '../actors'

/** An unbroken stretch of time that may yet add up to a night's rest, and how hurt they were at the end of it. */
interface Lull {
  since: Instant
  until: Instant
  hpLost: number
  step: number
}

/** What a character has beyond the shared stat block. Daily pools keep when they were last drawn on. */
export const characters = sqliteTable(
  'characters',
  {
    id: ownerId().primaryKey(),
    /** Only heroic characters have Force Points of their own. */
    heroic: flag(true),
    dailySpent: tally(),
    dailySpentAt: integer(),
    stuntPoints: tally(),
    /** Drawn from the level's pool, where F1 is switched off. */
    levelSpent: tally(),
    /** When a Force Point last counted toward the round's limit. */
    roundSpentAt: integer(),
    destinyPoints: tally(),
    /** X7: whether levels bring them Destiny Points. */
    destined: flag(true),
    /** Read it through `xpOf`, which never gives less than their level needs. */
    xp: tally(),
    darkSide: tally(),
    /** Jedi and Sith class abilities, which a Chain can teach (C7). */
    classAbilities: list<string>(),
    spheres: list<{ name: string; talents: string[] }>(),
    /** The ability behind emulation (P2). */
    manifester: text().$type<Ability>().notNull().default('cha'),
    restedAt: integer(),
    lull: json<Lull>(),
    secondWindAt: integer(),
  },
  (table) => [index('characters_daily').on(table.dailySpentAt)],
)

/** X8: what each fight and each game session has paid a hero. It outlives both, so neither is a foreign key. */
export const xpAwards = sqliteTable(
  'xp_awards',
  {
    id: id(),
    actorId: ownerId(),
    sessionId: integer(),
    /** Null for what the game session paid on top of its fights. */
    fightId: integer(),
    amount: integer().notNull(),
  },
  (table) => [
    index('xp_awards_actor').on(table.actorId),
    index('xp_awards_session').on(table.sessionId),
    index('xp_awards_fight').on(table.fightId),
  ],
)
