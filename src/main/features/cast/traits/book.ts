// This campaign's traits: the built-in ones as the GM has rewritten them, and the GM's own.
import type { ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { prepared, records } from '../../../store'
import { CONDITIONS } from './builtInConditions'
import { FEATS } from './builtInFeats'
import { OPTIONS } from './builtInOptions'
import { traits } from './tables'
import { BLANK_PARTS, type Trait, type TraitKind, traitsFrom } from './trait'

type TraitRow = typeof traits.$inferSelect

export const traitRows = records(traits, 'rule')

const BUILT_IN = [
  ...traitsFrom('condition', CONDITIONS),
  ...traitsFrom('feat', FEATS),
  ...traitsFrom('option', OPTIONS),
]

const everyRow = prepared((db) => db.select().from(traits))

export const keyOfRow = ({ id, rewrites }: Pick<TraitRow, 'id' | 'rewrites'>): string => rewrites ?? `own${id}`

export const rowOfTrait = (ctx: ReadCtx, key: string): TraitRow | undefined =>
  everyRow(ctx.db)
    .all()
    .find((row) => keyOfRow(row) === key)

export function allTraits(ctx: ReadCtx): Trait[] {
  const rows = everyRow(ctx.db).all()
  if (!rows.length) return BUILT_IN
  const byKey = new Map(BUILT_IN.map((trait) => [trait.key, trait]))
  for (const row of rows) {
    const key = keyOfRow(row)
    byKey.set(key, { ...BLANK_PARTS, ...byKey.get(key), ...row.parts, key, kind: row.kind, name: row.name })
  }
  return [...byKey.values()]
}

export const traitsOfKind = (ctx: ReadCtx, kind: TraitKind): Trait[] =>
  allTraits(ctx).filter((trait) => trait.kind === kind)

export const findTrait = (ctx: ReadCtx, key: string): Trait | undefined =>
  allTraits(ctx).find((trait) => trait.key === key)

export function traitAt(ctx: ReadCtx, key: string, kind?: TraitKind, field = 'key'): Trait {
  const trait = findTrait(ctx, key)
  if (!trait || (kind && trait.kind !== kind))
    throw new Refusal(`There is no such ${kind ?? 'rule'} in this campaign.`, field)
  return trait
}
