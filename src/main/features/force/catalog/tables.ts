import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Descriptor } from '../../../rules/force'
import { id, json, list, prose } from '../../../store'
import type { PowerTier, Works } from './works'

export const CATALOG_KINDS = ['power', 'maneuver', 'regimen', 'sphere'] as const

/** F8: the powers, maneuvers, regimens and spheres of this campaign. */
export const catalog = sqliteTable('catalog', {
  id: id(),
  kind: text().$type<(typeof CATALOG_KINDS)[number]>().notNull(),
  name: text().notNull(),
  descriptors: list<Descriptor>(),
  /** One of `DURATIONS`, or a length of time. */
  duration: text().notNull().default('instant'),
  /** What the tiers' bonuses add to, if anything. */
  applies: text(),
  tiers: list<PowerTier>(),
  unleashed: prose(),
  /** A regimen's hours of practice. */
  hours: integer(),
  /** A sphere's talents. */
  talents: list<string>(),
  /** What it does, for its card. */
  text: prose(),
  /** How a power or maneuver resolves. */
  works: json<Works>().notNull().default({}),
})
