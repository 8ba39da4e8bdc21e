// The GM's changes to the traits.
import { z } from 'zod'
import { type Ctx, input } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { endEffects } from '../effects'
import { type Mark, MARKS, modifierInput } from '../modifiers'
import { rowOfTrait, traitAt, traitRows, traitsOfKind } from './book'
import { inCondition, readTraitLasting } from './conditions'
import { plainName } from './feats'
import { inStance } from './stances'
import type { Trait, TraitParts } from './trait'

export const traitKey = input.name

export const partsInput = z
  .object({
    name: input.name,
    text: input.line,
    modifiers: input.several(modifierInput, 20),
    marks: input.several(z.enum(Object.keys(MARKS) as Mark[]), 20),
    includes: input.several(traitKey, 20),
    prevents: input.several(traitKey, 20),
    lasts: input.line.toLowerCase(),
    needs: input.line,
    offered: z.enum(['any', 'melee', 'ranged']),
    swifts: input.whole(0, 3),
  })
  .partial().shape

export function checkParts(
  ctx: Ctx,
  { kind, key }: Pick<Trait, 'kind'> & { key?: string },
  parts: Partial<TraitParts>,
): void {
  const { name, lasts, includes = [], prevents = [] } = parts
  const namesake =
    name && traitsOfKind(ctx, kind).find((other) => other.key !== key && plainName(other.name) === plainName(name))
  if (namesake) throw new Refusal(`There is already a rule named ${namesake.name}.`, 'name')
  if (lasts) readTraitLasting(ctx, lasts)
  for (const included of includes) traitAt(ctx, included, 'condition', 'includes')
  for (const prevented of prevents) traitAt(ctx, prevented, 'condition', 'prevents')
}

export function editTrait(ctx: Ctx, trait: Trait, changes: Partial<TraitParts>): void {
  checkParts(ctx, trait, changes)
  const { name = trait.name, ...parts } = changes
  const row = rowOfTrait(ctx, trait.key)
  if (row) traitRows.update(ctx, row.id, { name, parts: { ...row.parts, ...parts } })
  else traitRows.add(ctx, { kind: trait.kind, rewrites: trait.key, name, parts })
}

/** One of the GM's own ends for whoever is in it, and leaves the traits that named it. A built-in one goes back to how it came. */
export function deleteTrait(ctx: Ctx, { key, name }: Trait): void {
  const row = rowOfTrait(ctx, key)
  if (!row) throw new Refusal(`${name} comes with Starlane, and has not been changed.`, 'key')
  traitRows.remove(ctx, row.id)
  if (row.rewrites) return
  endEffects(
    ctx,
    [...inCondition.all(ctx), ...inStance.all(ctx)].filter(({ data }) => data.key === key),
  )
  for (const other of [...traitsOfKind(ctx, 'condition'), ...traitsOfKind(ctx, 'feat')]) {
    for (const part of ['includes', 'prevents'] as const) {
      if (other[part].includes(key)) editTrait(ctx, other, { [part]: other[part].filter((each) => each !== key) })
    }
  }
}
