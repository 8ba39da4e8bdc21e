import { eq } from 'drizzle-orm'
import { type Ctx, named, type Named, type ReadCtx } from '../../../core'
import { inField, Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { records } from '../../../store'
import { runningSession } from '../../campaign/log'
import { renamed } from '../../campaign/records'
import { setSecret } from '../../campaign/secrets'
import { factions } from './tables'

export type Faction = typeof factions.$inferSelect

export const factionRows = records(factions, 'faction')

export const factionName = (faction: Faction): Named => named('faction', faction)

export const factionAt = (ctx: ReadCtx, id: number, field: string): Faction =>
  inField(field, () => factionRows.get(ctx, id))

export const factionNamed = (ctx: ReadCtx, name: string): Faction | undefined =>
  ctx.db
    .select()
    .from(factions)
    .where(eq(factions.sortName, folded(name)))
    .get()

function needFreeName(ctx: ReadCtx, name: string, ownId?: number): void {
  const other = factionNamed(ctx, name)
  if (other && other.id !== ownId) throw new Refusal(`There is already a faction named ${other.name}.`, 'name')
}

export interface FactionDraft {
  name: string
  description?: string
  secret?: boolean
}

/** As with an NPC, one that is made between game sessions is prep, and starts secret. */
export function addFaction(ctx: Ctx, { name, description, secret = !runningSession(ctx) }: FactionDraft): Faction {
  needFreeName(ctx, name)
  const faction = factionRows.insert(ctx, { name, sortName: folded(name), description })
  setSecret(ctx, factionName(faction).ref, secret)
  return faction
}

export function editFaction(ctx: Ctx, faction: Faction, changes: Partial<FactionDraft>): void {
  const { name = faction.name, description } = changes
  needFreeName(ctx, name, faction.id)
  factionRows.update(ctx, faction.id, { name, sortName: folded(name), description })
  if (name !== faction.name) ctx.announce(renamed, { ref: factionName(faction).ref, from: faction.name, to: name })
}
