import { z } from 'zod'
import { type Ctx, named, type Named, type ReadCtx, type RecordType, type Ref } from '../../../core'
import type { NameSearch } from './nameSearch'

/** What the app must know of a kind of record. A part that does not apply is null, so that none can be forgotten. */
export interface RecordDeclaration<Row> {
  /** What the GM calls one, such as “Hyperlane”. */
  noun: string
  find(ctx: ReadCtx, id: number): Row | undefined
  name(ctx: ReadCtx, row: Row): string
  /** What players read in place of its name while it is secret. */
  standIn: 'someone' | 'a ship' | 'somewhere' | 'something'
  /** The records that keep it from the players while they are secret themselves. */
  hiddenBy(row: Row): Ref[]
  /** The window's route to one, less the id. */
  route: string | null
  /** How Ctrl+K finds it. */
  search: {
    /** Its part of each key in the index, below 32. It is saved in campaigns, and only one table may have it. */
    slot: number
    table: string
    /** The one that names it comes first. A change to any other column leaves the index alone. */
    columns: [name: string, ...others: string[]]
    /** The words that find it, besides its name; nothing keeps it out of the index. `favoured` ranks it first. */
    describe(row: Row): { text: string; markdown?: string; favoured?: boolean } | undefined
    /** The other records whose present names find it too. */
    parties?(ctx: ReadCtx, row: Row): Named[]
  } | null
  /** Those that `@` offers for the letters typed. With null, a text cannot mention it. */
  suggest: ((ctx: ReadCtx, search: NameSearch) => { id: number; name: string }[]) | null
  /** Its page in an exported vault. */
  page: { folder: string; describe(row: Row): RecordPage } | null
  /** Takes it out of the campaign, with whatever cannot outlive it. Call `deleteRecord`, which calls this. */
  remove(ctx: Ctx, row: Row): void
}

export interface RecordPage {
  text?: string
  markdown?: string
  tags?: string[]
  portrait?: string | null
  /** Players get the page's title and its links, and none of the above. */
  gmOnly?: boolean
}

const declared = new Map<string, RecordDeclaration<unknown> & { type: RecordType }>()

/** Declares a kind of record. The file that does so also adds `type` to `RecordTypes`. */
export function recordType<Row>(type: RecordType, declaration: RecordDeclaration<Row>): void {
  if (declared.has(type)) throw new Error(`Two kinds of record are named “${type}”.`)
  declared.set(type, { ...declaration, type })
}

export const recordTypes = () => [...declared.values()]

export const idIn = (ref: Ref): number => Number(ref.slice(ref.indexOf(':') + 1))

/** Nothing, where the ref is of no known kind, as one that was typed may be. */
export const typeOf = (ref: string) => declared.get(ref.slice(0, ref.indexOf(':')))

/** A record's row, with the declaration that knows how to read it. */
export function lookUp(ctx: ReadCtx, ref: Ref) {
  const declaration = typeOf(ref)
  const row = declaration?.find(ctx, idIn(ref))
  return declaration && row !== undefined ? { declaration, row } : undefined
}

/** A record under its present name, if it still exists. */
export function recordAt(ctx: ReadCtx, ref: Ref): Named | undefined {
  const found = lookUp(ctx, ref)
  return found && named(found.declaration.type, { id: idIn(ref), name: found.declaration.name(ctx, found.row) })
}

export const recordRoutes = (): Record<string, string | null> =>
  Object.fromEntries(recordTypes().map(({ type, route }) => [type, route]))

/** A ref has one spelling, so that `character:03` cannot slip past the secret `character:3`. */
export const tidyRef = (ref: string): Ref => ref.replace(/:0+(?=\d)/, ':') as Ref

export const refInput = z
  .string()
  .regex(/^[a-z]+:\d{1,15}$/, 'A record is named by type and id, such as character:3.')
  .transform(tidyRef)
