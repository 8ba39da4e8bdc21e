import { z } from 'zod'
import { command, type Ctx, input, query } from '../../../core'
import { DESCRIPTORS } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { readLasting, releaseReferences } from '../../cast/effects'
import { bonusTarget } from '../../cast/modifiers'
import { CATALOG_KINDS } from './tables'
import { type CatalogKind, catalogOf, catalogRows, delisting, listingNamed } from './listings'

const tier = z.strictObject({ dc: input.whole(0, 200), text: input.line.default(''), bonus: input.modifier.default(0) })

const fields = z
  .object({
    name: input.name,
    descriptors: z.array(z.enum(DESCRIPTORS)),
    duration: input.filledLine.toLowerCase(),
    applies: bonusTarget.nullable(),
    tiers: input.several(tier, 20).overwrite((tiers) => tiers.toSorted((a, b) => a.dc - b.dc)),
    unleashed: input.line,
    hours: input.whole(1, 1000),
    talents: input.several(input.name),
  })
  .partial().shape

function checkListing(
  ctx: Ctx,
  kind: CatalogKind,
  { name, duration }: { name?: string; duration?: string },
  id?: number,
) {
  const other = name === undefined ? undefined : listingNamed(ctx, kind, name)
  if (other && other.id !== id) throw new Refusal(`The catalog already has ${other.name}.`, 'name')
  if (duration && duration !== 'instant' && duration !== 'brief') readLasting(ctx, duration, 'duration')
}

const kind = z.enum(CATALOG_KINDS)

export const catalogApi = {
  'catalog.list': query({ kind }, (ctx, { kind }) => catalogOf(ctx, kind)),

  'catalog.create': command('Add to the catalog', { kind, ...fields, name: input.name }, (ctx, listing) => {
    checkListing(ctx, listing.kind, listing)
    ctx.step.about = listing.name
    return { id: catalogRows.add(ctx, listing) }
  }),

  'catalog.edit': command('Edit', { id: input.id, ...fields }, (ctx, { id, ...changes }) => {
    const listing = catalogRows.get(ctx, id)
    checkListing(ctx, listing.kind, changes, id)
    ctx.step.about = listing.name
    if (!Object.values(changes).some(Array.isArray)) ctx.step.edits = `catalog:${id}:${Object.keys(changes).join()}`
    catalogRows.update(ctx, id, changes)
  }),

  'catalog.delete': command('Delete', { id: input.id }, (ctx, { id }) => {
    const listing = catalogRows.get(ctx, id)
    ctx.announce(delisting, listing)
    releaseReferences(ctx, catalogRows, listing.id)
    ctx.step.about = listing.name
    catalogRows.remove(ctx, id)
  }),
}
