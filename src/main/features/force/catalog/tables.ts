import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Descriptor, Tier } from '../../../rules/force'
import { id, list, prose } from '../../../store'

export const CATALOG_KINDS = ['power', 'maneuver', 'regimen', 'sphere'] as const

/** F8: the powers, maneuvers, regimens and spheres of this campaign. */
export const catalog = sqliteTable('catalog', {
  id: id(),
  kind: text().$type<(typeof CATALOG_KINDS)[number]>().notNull(),
  name: text().notNull(),
  descriptors: list<Descriptor>(),
  /** `instant`, `brief` (to the end of the turn), `encounter`, `removed`, or a length of time. */
  duration: text().notNull().default('instant'),
  /** What the tiers' bonuses add to, if anything. */
  applies: text(),
  tiers: list<Tier>(),
  unleashed: prose(),
  /** A regimen's hours of practice. */
  hours: integer(),
  /** A sphere's talents. */
  talents: list<string>(),
})
