import { and, eq } from 'drizzle-orm'
import { z } from 'zod'
import { command, type Ctx, input } from '../../../core'
import { type Actor, editActor, who } from '../../cast/actors'
import { bondsOf, syncChainFeat } from '../../force/bonds'
import { listingFor } from '../../force/catalog'
import { addCharacter, characterInput, characterRows, editCharacter } from '../../cast/characters'
import { existingInput, type Tally } from '../files'
import { addNote, notes, setNoteBody } from '../../journal/notes'
import { setCopies } from '../../force/powers'
import { addShip, fittingsIn, shipInput, shipRows } from '../../cast/ships'
import { actorNamed, imported } from './existing'
import { MOST_BLOCKS } from './preview'

const common = {
  name: input.name,
  /** Left out, a new record is an NPC's, and an old one stays whose it was. */
  party: z.boolean().optional(),
  suite: input
    .several(z.object({ kind: z.enum(['power', 'maneuver']), name: input.name, copies: input.whole(1, 20) }))
    .default([]),
  darkSide: input.whole(0, 999).optional(),
  destinyPoints: input.whole(0, 999).optional(),
  unread: z.array(z.string()).default([]),
}

/** A record of `import.preview` can be sent back as it came, or corrected. */
const record = z.discriminatedUnion('kind', [
  z.object({ ...common, kind: z.literal('character'), sheet: z.strictObject(characterInput) }),
  z.object({ ...common, kind: z.literal('ship'), sheet: z.strictObject(shipInput) }),
])

type Incoming = z.output<typeof record>

function add(ctx: Ctx, incoming: Incoming): Actor {
  const { name, party = false } = incoming
  const own = { name, party, secret: !party }
  if (incoming.kind === 'ship') return addShip(ctx, { ...incoming.sheet, ...own })
  const actor = addCharacter(ctx, { ...incoming.sheet, ...own })
  characterRows.update(ctx, actor.id, { darkSide: incoming.darkSide, destinyPoints: incoming.destinyPoints })
  return actor
}

/** What is printed changes. Wounds, points and links stay, and so does whatever the new block leaves out. */
function update(ctx: Ctx, actor: Actor, incoming: Incoming): Actor {
  const { party } = incoming
  if (incoming.kind === 'ship') {
    editActor(ctx, actor, { ...incoming.sheet, party })
    shipRows.update(ctx, actor.id, fittingsIn(incoming.sheet))
  } else editCharacter(ctx, actor, { ...incoming.sheet, party })
  if (bondsOf(ctx, actor).some(({ chainedAt }) => chainedAt !== null)) syncChainFeat(ctx, actor.id)
  return actor
}

const UNREAD = 'From the stat block'

function keepUnread(ctx: Ctx, actor: Actor, lines: string[]): void {
  if (!lines.length) return
  const about = who(actor).ref
  // Indented as code, so that nothing in it is taken for Markdown.
  const body = `These lines have no place on the sheet:\n\n${lines.map((line) => `    ${line}`).join('\n')}`.slice(
    0,
    input.LIMITS.prose,
  )
  const title = `${UNREAD} of ${actor.name}`.slice(0, input.LIMITS.name)
  const same = ctx.db
    .select()
    .from(notes)
    .where(and(eq(notes.about, about), eq(notes.title, title)))
    .get()
  if (!same) addNote(ctx, { title, kind: 'other', body, tags: [], about })
  // The GM may have written in it since.
  else if (!same.body.includes(body)) setNoteBody(ctx, same.id, `${same.body}\n\n${body}`.slice(0, input.LIMITS.prose))
}

export const importStatBlocks = command(
  'Import stat blocks',
  { records: input.several(record, MOST_BLOCKS).min(1, 'There is nothing to import.'), existing: existingInput },
  (ctx, { records, existing }) => {
    const tally: Tally = { added: 0, updated: 0, skipped: 0 }
    for (const incoming of records) {
      const known = actorNamed(ctx, incoming.kind, incoming.name)
      tally[known ? (existing === 'skip' ? 'skipped' : 'updated') : 'added']++
      if (known && existing === 'skip') continue
      const actor = known ? update(ctx, known, incoming) : add(ctx, incoming)
      for (const { kind, name, copies } of actor.kind === 'character' ? incoming.suite : [])
        setCopies(ctx, actor, listingFor(ctx, kind, name).id, copies)
      keepUnread(ctx, actor, incoming.unread)
    }
    Object.assign(ctx.step, { edits: undefined, about: undefined })
    if (tally.added + tally.updated) imported(ctx, { what: 'stat block', ...tally })
    return tally
  },
)
