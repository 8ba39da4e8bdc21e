import { index, integer, sqliteTable } from 'drizzle-orm/sqlite-core'
import type { Named } from '../../../core'
import { flag, id, json, list } from '../../../store'
import { ownerId } from '../../cast/actors'
import type { Fall } from '../../cast/harm'
import { bonds } from '../bonds'

/** A fall, less whose it was. */
type Pain<Each = Fall> = Each extends Fall ? Omit<Each, 'victim'> : never

export type Felt = { pain: Pain } | { death: { killer?: Named } }

/** T6: a partner's pain or death, on its way to one whose group has yet to reach that instant. */
export const echoes = sqliteTable(
  'echoes',
  {
    id: id(),
    bondId: integer()
      .notNull()
      .references(() => bonds.id, { onDelete: 'cascade' }),
    /** Who will feel it. */
    partnerId: ownerId(),
    at: integer().notNull(),
    felt: json<Felt>().notNull(),
    /** Its lines will be as secret as those of the hit. */
    causes: list<Named>(),
    secret: flag(),
  },
  (table) => [
    index('echoes_due').on(table.at),
    index('echoes_bond').on(table.bondId),
    index('echoes_partner').on(table.partnerId),
  ],
)
