// What can be found, besides the log and the rules: every kind of record that says how, and a few other things.
import { capitalize, once, range } from 'es-toolkit'
import type { Named, ReadCtx, Ref } from '../../../core'
import { sessionRows } from '../../campaign/log'
import { recordTypes, replaceMentions, SEARCH_SLOTS } from '../../campaign/records'
import { viewerFor } from '../../campaign/secrets'
import { catalogRows } from '../../force/catalog'
import { presentTextOf } from '../notes'
import { sessionName, threadRows } from '../sessions'

/** Where a result leads: a record, a game session, or a catalog entry. */
export type Target = { ref: Ref } | { sessionId: number | null } | { catalog: string; id: number }

export interface Findable {
  name: string
  what: string
  text: string
  /** More of its text, which may mention records. */
  markdown?: string
  /** The other records whose present names find it too. */
  parties?: Named[]
  target: Target
  /** The party comes first among equals. */
  favoured?: boolean
  /** For what is no record, and so keeps its own secrecy. */
  secret?: boolean
}

export const wholeTextOf = (ctx: ReadCtx, { text, markdown }: Findable): string =>
  markdown ? `${presentTextOf(ctx, markdown)} ${text}`.trim() : text

export interface Source {
  /** Its part of each key in the index. It is saved in campaigns, so it never changes. */
  slot: number
  table: string
  /** A change to any other column leaves the index alone. */
  columns: string[]
  read(ctx: ReadCtx, id: number): Findable | undefined
}

const OTHER_SOURCES: Source[] = [
  {
    slot: 4,
    table: 'sessions',
    columns: ['number', 'title', 'summary', 'prep'],
    read(ctx, id) {
      const session = sessionRows.find(ctx, id)
      if (!session) return undefined
      const markdown = `${session.summary}\n${session.prep}`
      return { name: sessionName(session), what: 'Session', text: '', markdown, target: { sessionId: id } }
    },
  },
  {
    slot: 5,
    table: 'threads',
    columns: ['text'],
    read(ctx, id) {
      const thread = threadRows.find(ctx, id)
      if (!thread) return undefined
      const { text, secret, openedIn } = thread
      const name = replaceMentions(text, viewerFor(ctx, 'gm').mention)
      const markdown = name === text ? undefined : text
      return { name, what: 'Thread', text: '', markdown, secret, target: { sessionId: openedIn } }
    },
  },
  {
    slot: 8,
    table: 'catalog',
    columns: ['name'],
    read(ctx, id) {
      const listing = catalogRows.find(ctx, id)
      return (
        listing && {
          name: listing.name,
          what: capitalize(listing.kind),
          text: '',
          target: { catalog: listing.kind, id },
        }
      )
    },
  },
]

const recordSources = (): Source[] =>
  recordTypes().flatMap(({ type, noun, find, name, search }) => {
    if (!search) return []
    function read(ctx: ReadCtx, id: number): Findable | undefined {
      const row = find(ctx, id)
      const words = row !== undefined && search?.describe(row)
      if (!words) return undefined
      const parties = search?.parties?.(ctx, row) ?? []
      const text = [words.text, ...parties.map((party) => party.name)].filter(Boolean).join(' · ')
      return { ...words, text, parties, name: name(ctx, row), what: noun, target: { ref: `${type}:${id}` } }
    }
    return { slot: search.slot, table: search.table, columns: search.columns, read }
  })

/** Gathered at first use, by when every kind of record has been declared. Kinds that share a table share a slot. */
const sources = once(() => {
  const all = [...recordSources(), ...OTHER_SOURCES]
  for (const { slot, table } of all) {
    const clash = all.some((other) => (other.slot === slot) !== (other.table === table))
    if (!clash && slot < SEARCH_SLOTS) continue
    const free = range(SEARCH_SLOTS).filter((each) => all.every((source) => source.slot !== each))
    throw new Error(`The table ${table} needs a search slot of its own. These are free: ${free.join(', ')}.`)
  }
  return all
})

export const sourceOf = (table: string): Source | undefined => sources().find((source) => source.table === table)

export const sourceAt = (key: number): Source => sources().find(({ slot }) => slot === key % SEARCH_SLOTS)!

/** Keys rise with ids, so that the newest rows of every source come first. */
export const keyOf = ({ slot }: Source, id: number): number => id * SEARCH_SLOTS + slot

export const findableAt = (ctx: ReadCtx, key: number): Findable | undefined =>
  sources()
    .filter(({ slot }) => slot === key % SEARCH_SLOTS)
    .map((source) => source.read(ctx, Math.floor(key / SEARCH_SLOTS)))
    .find(Boolean)
