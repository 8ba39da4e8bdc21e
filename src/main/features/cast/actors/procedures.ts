import { and, count, desc, eq, sql, type SQL } from 'drizzle-orm'
import { pick, uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { command, confirm, type Ctx, event, input, type Named, query, type ReadCtx, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { entry } from '../../campaign/log'
import { pictureInput, storePicture } from '../../campaign/pictures'
import { isSecret, secretIn, setSecret } from '../../campaign/secrets'
import { type Actor, actorRows, cardOf, who } from './actor'
import { statBlockInput } from './printed'
import { actors } from './tables'
import { deleteRecord, renamed } from '../../campaign/records'

/** A weapon keeps its place on the sheet under a new name. Each is given as `weapon:<name>`. */
export const weaponRenamed = event<{ actorId: number; from: `weapon:${string}`; to: `weapon:${string}` }>(
  'weaponRenamed',
)

type StatBlock = z.output<z.ZodObject<typeof statBlockInput>>

/** The part of a command's input that belongs to the shared stat block. */
export const statBlockIn = (given: StatBlock): StatBlock =>
  pick(given, Object.keys(statBlockInput) as (keyof StatBlock)[])

/** Saves an edit of a sheet. Consecutive edits of one field are one undo step. */
export function editActor(ctx: Ctx, actor: Actor, changes: StatBlock & Pick<Partial<Actor>, 'nature'>): void {
  const { name, abilities, nature } = changes
  const fields = Object.keys(changes).flatMap((key) => (key === 'abilities' ? Object.keys(abilities ?? {}) : [key]))
  const isList = Object.values(changes).some(Array.isArray)
  if (!isList) ctx.step.edits = `actor:${actor.id}:${fields.join()}`
  ctx.step.about = name ?? actor.name
  const weapons = changes.attacks?.length === actor.attacks.length ? changes.attacks : []
  for (const [index, { name: to }] of weapons.entries()) {
    const from = actor.attacks[index]!.name
    const isNew = !actor.attacks.some((attack) => attack.name === to) && !weapons.some((attack) => attack.name === from)
    if (isNew) ctx.announce(weaponRenamed, { actorId: actor.id, from: `weapon:${from}`, to: `weapon:${to}` })
  }
  actorRows.update(ctx, actor.id, {
    ...statBlockIn(changes),
    nature,
    sortName: name && folded(name),
    abilities: abilities && { ...actor.abilities, ...abilities },
  })
  if (name && name !== actor.name) ctx.announce(renamed, { ref: who(actor).ref, from: actor.name, to: name })
}

/** Whoever joins the party while secret would silently drop out of every recap. */
export function offerToRevealRecruit(ctx: Ctx, actor: Actor, { party }: StatBlock): void {
  const { ref } = who(actor)
  if (!party || actor.party || !isSecret(ctx, ref)) return
  const reveals = confirm(ctx, {
    key: `recruit:${actor.id}`,
    title: `Do the players know of ${actor.name}?`,
    detail: 'What is secret stays out of the players’ log and screen, even in the party.',
    yes: 'Yes, they do',
    no: 'No, keep the secret',
    assume: false,
  })
  if (reveals) setSecret(ctx, ref, false)
}

const SORTS = {
  name: [actors.sortName],
  level: [desc(actors.level), actors.sortName],
  hurt: [desc(actors.step), desc(actors.hpLost), actors.sortName],
  newest: [desc(actors.id)],
}

export const listInput = {
  show: z.enum(['all', 'party', 'others', 'droid', 'beast', 'secret', 'slain']).default('all'),
  search: input.line.default(''),
  sort: z.enum(['name', 'level', 'hurt', 'newest']).default('name'),
  ...input.page,
}

const nameHas = (search: string) =>
  folded(search)
    .split(' ')
    .filter(Boolean)
    .map((word) => sql`instr(${actors.sortName}, ${word})`)

export function listActors(ctx: ReadCtx, kind: Actor['kind'], given: z.output<z.ZodObject<typeof listInput>>) {
  const shown: Record<typeof given.show, SQL | undefined> = {
    all: undefined,
    party: eq(actors.party, true),
    others: eq(actors.party, false),
    droid: eq(actors.nature, 'droid'),
    beast: eq(actors.nature, 'beast'),
    secret: secretIn(kind, actors.id),
    slain: eq(actors.slain, true),
  }
  const where = and(eq(actors.kind, kind), eq(actors.listing, 'listed'), shown[given.show], ...nameHas(given.search))
  const page = ctx.db.select().from(actors).where(where)
  return {
    total: ctx.db.select({ total: count() }).from(actors).where(where).get()?.total ?? 0,
    rows: page
      .orderBy(...SORTS[given.sort])
      .limit(given.limit)
      .offset(given.offset)
      .all(),
  }
}

/** For pickers: the party, then the copies in a fight, then everyone else. */
export function findActors(ctx: ReadCtx, search: string, kind?: Actor['kind']): Actor[] {
  const kinds = kind ? [kind] : (['character', 'ship'] as const)
  const groups = [eq(actors.party, true), eq(actors.listing, 'fighting'), eq(actors.listing, 'listed')]
  const matching = (group: SQL, kind: Actor['kind']) =>
    ctx.db
      .select()
      .from(actors)
      .where(and(eq(actors.kind, kind), group, ...nameHas(search)))
      .orderBy(actors.sortName)
      .limit(15)
      .all()
  return uniqBy(
    groups.flatMap((group) => kinds.flatMap((each) => matching(group, each))),
    ({ id }) => id,
  )
}

export const joined = entry<{ who: Named }>('actor.added', {
  topic: 'upkeep',
  secret: true,
  text: ({ who }) => say`${who} is added to the campaign.`,
})

const removed = entry<{ who: Named }>('actor.removed', {
  topic: 'upkeep',
  secret: true,
  text: ({ who }) => say`${who} is removed from the campaign.`,
})

export const actorsApi = {
  'actors.card': query({ id: input.id }, (ctx, { id }) => cardOf(ctx, actorRows.get(ctx, id))),

  'actors.find': query(
    { kind: z.enum(['character', 'ship']).optional(), search: listInput.search },
    (ctx, { kind, search }) => findActors(ctx, search, kind).map((actor) => cardOf(ctx, actor)),
  ),

  'actors.setPortrait': command('Portrait', { id: input.id, picture: pictureInput.nullable() }, (ctx, given) => {
    ctx.step.about = actorRows.get(ctx, given.id).name
    actorRows.update(ctx, given.id, { portrait: given.picture && storePicture(ctx, given.picture, 'picture') })
  }),

  'actors.delete': command('Delete', { id: input.id }, (ctx, { id }) => {
    const actor = actorRows.find(ctx, id)
    if (!actor) throw new Refusal('There is no such character or ship in this campaign.', 'id')
    removed(ctx, { who: who(actor) })
    deleteRecord(ctx, who(actor).ref)
  }),
}
