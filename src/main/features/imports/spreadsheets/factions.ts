import { input, type Ctx, type ReadCtx, type Ref } from '../../../core'
import { ATTITUDES } from '../../../rules/attitudes'
import { folded } from '../../../rules/words'
import { nowOf } from '../../campaign/calendar'
import { isSecret } from '../../campaign/secrets'
import { addFaction, editFaction, factionName, factionNamed, factions } from '../../world/factions'
import { placesNamed } from '../../world/places'
import { addStanding, attitudeOf } from '../../world/standings'
import { addTie, sameTie, type Tie, tieRows, tieViews } from '../../world/ties'
import { type Batch, keepSecret } from './batch'
import { choice, kind, secret, text } from './columns'
import { description, keepWords, notes } from './descriptions'
import type { Names } from './names'

/** Finds the records that bear a name. */
type Finder = (name: string) => Ref[]

const memberFinder =
  (names: Names): Finder =>
  (name) =>
    names.actorsCalled('character', name).map((id) => `character:${id}` as const)

const holdingFinder =
  (ctx: ReadCtx, names: Names): Finder =>
  (name) => {
    const system = names.exactly(name)
    return [
      ...placesNamed(ctx, name).map(({ id }) => `place:${id}` as const),
      ...(system ? [`system:${system.id}` as const] : []),
      ...names.actorsCalled('ship', name).map((id) => `ship:${id}` as const),
    ]
  }

/** Reads `Neebo (fence)`. A name may itself end in brackets, so the whole is tried first, and then each way to cut it. */
function readItem(item: string, find: Finder): { refs: Ref[]; role: string } {
  const cuts = item.endsWith(')') ? [...item.matchAll(/\(/g)].map(({ index }) => index).reverse() : []
  const readings = [item.length, ...cuts].map((at) => ({
    refs: find(item.slice(0, at).trim()),
    role: item.slice(at + 1, -1).trim(),
  }))
  // A role that closes a bracket before it opens one has run on into the next item.
  return readings.find(({ refs, role }) => refs.length && !/^[^(]*\)/.test(role)) ?? { refs: [], role: '' }
}

/** Semicolons or lines part a list. Commas do too, unless they belong to a name, as in “Sable, the informer”. */
const itemsIn = (cell: string, find: Finder): string[] =>
  cell
    .split(/\n|;(?![^()]*\))/)
    .flatMap((item) => (readItem(item.trim(), find).refs.length ? item : item.split(/,(?![^()]*\))/)))
    .map((item) => item.trim())
    .filter(Boolean)

interface TiesCell {
  row: number
  cell?: string
  kind: Tie['kind']
  find: Finder
}

/** A table adds ties, which start secret, and ends none. A name that cannot be placed leaves the rest of its row alone. */
function bringTies(ctx: Ctx, batch: Batch, owner: Ref, { row, cell = '', kind, find }: TiesCell): void {
  for (const item of itemsIn(cell, find)) {
    const { refs, role } = readItem(item, find)
    const draftFor = (other: Ref) => ({ kind, owner, other, role: role.slice(0, input.LIMITS.name) })
    const [known] = refs.flatMap((other) => sameTie(ctx, draftFor(other)) ?? [])
    const [only, rival] = refs
    if (known) {
      if (role && !rival) tieRows.update(ctx, known.id, draftFor(known.other))
    } else if (only && !rival) addTie(ctx, draftFor(only), nowOf(ctx), true)
    else {
      const fault = only ? `More than one record is called “${item}”` : `The campaign has no “${item}”`
      batch.remarks.push({ row, message: `${fault}, so that ${kind} is left out.` })
    }
  }
}

const tiesCell = (ctx: ReadCtx, ref: Ref, kind: Tie['kind']): string =>
  tieViews(ctx, ref)
    .filter((tie) => tie.kind === kind && !tie.until)
    .map(({ far, role }) => (role ? `${far.name} (${role})` : far.name))
    .join('; ')

export const factionsTable = kind({
  label: 'Factions',
  fileName: /faction|organi[sz]ation|guild|gang/i,
  columns: {
    name: text('Name', 'faction|faction name|organization|organisation'),
    description,
    standing: choice('Standing', 'standing with the party|attitude?|reputation?|disposition?', ATTITUDES, {
      hostile: 'enemy|enemies',
      unfriendly: 'wary|suspicious',
      indifferent: 'neutral',
      helpful: 'allied|ally|allies',
    }),
    members: text('Members', 'known members|member', input.prose),
    holdings: text('Holdings', 'holding|territory|assets', input.prose),
    secret,
    notes,
  },
  needs: ['name'],
  bring: (ctx, rows, batch) =>
    batch.each(rows, (row) => {
      batch.once(folded(row.name), row.row, row.name)
      const known = factionNamed(ctx, row.name)
      if (known && !batch.updating) return 'skipped'
      const draft = { name: row.name, description: row.description }
      const record = factionName(known ?? addFaction(ctx, { ...draft, secret: true }))
      if (known) editFaction(ctx, known, draft)
      const { ref } = record
      keepSecret(ctx, ref, row.secret)
      keepWords(ctx, record, known, row)
      if (row.standing && row.standing !== attitudeOf(ctx, ref))
        addStanding(ctx, { about: ref, at: nowOf(ctx), attitude: row.standing }, true)
      bringTies(ctx, batch, ref, { row: row.row, cell: row.members, kind: 'member', find: memberFinder(batch.names) })
      bringTies(ctx, batch, ref, {
        row: row.row,
        cell: row.holdings,
        kind: 'holding',
        find: holdingFinder(ctx, batch.names),
      })
      return known ? 'updated' : 'added'
    }),
  list: (ctx) =>
    ctx.db
      .select()
      .from(factions)
      .orderBy(factions.sortName)
      .all()
      .map((faction) => {
        const { ref } = factionName(faction)
        return {
          ...faction,
          standing: attitudeOf(ctx, ref),
          members: tiesCell(ctx, ref, 'member'),
          holdings: tiesCell(ctx, ref, 'holding'),
          secret: isSecret(ctx, ref),
        }
      }),
})
