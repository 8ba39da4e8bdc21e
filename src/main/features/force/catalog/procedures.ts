import { eq } from 'drizzle-orm'
import { z } from 'zod'
import builtIn from '../../../../../resources/catalog.json'
import { command, type Ctx, event, input, query, type ReadCtx } from '../../../core'
import { DESCRIPTORS } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { records } from '../../../store'
import { readLasting, releaseReferences } from '../../cast/effects'
import { catalog, CATALOG_KINDS } from './tables'
import { bonusTarget } from '../../cast/modifiers'

export type Listing = typeof catalog.$inferSelect
export type CatalogKind = Listing['kind']

export const catalogRows = records(catalog, 'catalog entry')

export const catalogOf = (ctx: ReadCtx, kind: CatalogKind): Listing[] =>
  ctx.db.select().from(catalog).where(eq(catalog.kind, kind)).orderBy(catalog.name).all()

export const listingNamed = (ctx: ReadCtx, kind: CatalogKind, name: string): Listing | undefined =>
  catalogOf(ctx, kind).find((listing) => folded(listing.name) === folded(name))

export function listingAt(ctx: ReadCtx, id: number, ...kinds: CatalogKind[]): Listing {
  const listing = catalogRows.find(ctx, id)
  if (!listing || !kinds.includes(listing.kind)) throw new Refusal(`Choose a ${kinds.join(' or ')}.`, 'catalogId')
  return listing
}

/** A name that the catalog lacks is added to it. */
export const listingFor = (ctx: Ctx, kind: CatalogKind, name: string): Listing =>
  listingNamed(ctx, kind, name) ?? catalogRows.insert(ctx, { kind, name })

export function stockCatalog(ctx: Ctx): void {
  const rows = CATALOG_KINDS.flatMap((kind) => builtIn[kind].map((listing) => ({ kind, ...listing })))
  ctx.db
    .insert(catalog)
    .values(rows as (typeof catalog.$inferInsert)[])
    .run()
}

/** An entry is about to be deleted. */
export const delisting = event<Listing>('delisting')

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
