// What can be found, besides the log and the rules.
import { capitalize } from 'es-toolkit'
import type { ReadCtx, Ref } from '../../../core'
import { actorRows, who } from '../../cast/actors'
import { eventRows } from '../events'
import { laneRows, systemRows } from '../../world/atlas'
import { catalogRows } from '../../force/catalog'
import { encounterRows } from '../../combat/encounters'
import { sessionRows } from '../../campaign/log'
import { noteRows, plainTextOf } from '../notes'
import { sessionName, threadRows } from '../sessions'

/** Where a result leads: a record, a game session, or a catalog entry. */
export type Target = { ref: Ref } | { sessionId: number } | { catalog: string; id: number }

export interface Findable {
  name: string
  what: string
  text: string
  target: Target
  /** The party comes first among equals. */
  favoured?: boolean
}

interface Source {
  table: string
  /** A change to any other column leaves the index alone. */
  columns: string[]
  read(ctx: ReadCtx, id: number): Findable | undefined | false
}

const source = <Row>(
  table: string,
  columns: string,
  rows: { find(ctx: ReadCtx, id: number): Row | undefined },
  describe: (row: Row) => Findable | false,
): Source => ({
  table,
  columns: columns.split(' '),
  read(ctx, id) {
    const row = rows.find(ctx, id)
    return row === undefined ? undefined : describe(row)
  },
})

/** A source's place in this list is part of its rows' keys in the index, so new ones go at the end. */
export const SOURCES: Source[] = [
  source(
    'actors',
    'name description feats talents listing',
    actorRows,
    (actor) =>
      actor.listing === 'listed' && {
        name: actor.name,
        what: capitalize(actor.kind),
        target: { ref: who(actor).ref },
        favoured: actor.party,
        text: [actor.description, ...actor.feats, ...actor.talents].filter(Boolean).join(', '),
      },
  ),
  source(
    'systems',
    'name sector region',
    systemRows,
    ({ id, name, region, sector, deepSpace }) =>
      !deepSpace && {
        name,
        what: 'System',
        text: [region, sector].filter(Boolean).join(', '),
        target: { ref: `system:${id}` },
      },
  ),
  source('lanes', 'name', laneRows, ({ id, name }) => ({
    name,
    what: 'Hyperlane',
    text: '',
    target: { ref: `lane:${id}` },
  })),
  source('notes', 'title body tags', noteRows, ({ id, title, body, tags }) => ({
    name: title,
    what: 'Note',
    target: { ref: `note:${id}` },
    text: [plainTextOf(body), ...tags].join(' '),
  })),
  source('sessions', 'number title summary prep', sessionRows, (session) => ({
    name: sessionName(session),
    what: 'Session',
    target: { sessionId: session.id },
    text: plainTextOf(`${session.summary} ${session.prep}`),
  })),
  source('threads', 'text', threadRows, ({ text, openedIn }) => ({
    name: text,
    what: 'Thread',
    text: '',
    target: { sessionId: openedIn },
  })),
  source('events', 'name notes', eventRows, ({ id, name, notes }) => ({
    name,
    what: 'Event',
    text: notes,
    target: { ref: `event:${id}` },
  })),
  source(
    'encounters',
    'name status',
    encounterRows,
    ({ id, name, status }) =>
      status !== 'ended' && { name, what: 'Encounter', text: '', target: { ref: `encounter:${id}` } },
  ),
  source('catalog', 'name', catalogRows, ({ id, name, kind }) => ({
    name,
    what: capitalize(kind),
    text: '',
    target: { catalog: kind, id },
  })),
]

const ROOM = 32

/** Keys rise with ids, so that the newest rows of every source come first. */
export const keyOf = (source: Source, id: number): number => id * ROOM + SOURCES.indexOf(source)

export const findableAt = (ctx: ReadCtx, key: number): Findable | undefined =>
  SOURCES[key % ROOM]?.read(ctx, Math.floor(key / ROOM)) || undefined
