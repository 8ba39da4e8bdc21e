import { z } from 'zod'
import {
  command,
  type Ctx,
  input,
  type Named,
  query,
  type ReadCtx,
  type RecordType,
  type Ref,
  say,
} from '../../../core'
import { inField, Refusal } from '../../../rules/refusal'
import { entry, type Session, sessionRows } from '../../campaign/log'
import { deleteRecord, needRecord, refInput } from '../../campaign/records'
import { setSecret } from '../../campaign/secrets'
import { encounterRows, encountersApi } from '../../combat/encounters'
import { sessionName, sessionPage } from '../sessions'
import { carryScenesOver, putOff } from './carrying'
import { giveLoot } from './loot'
import { arrange, isOver, sceneName, sceneRows, scenesOf, sessionAtHand } from './scene'
import { sceneView } from './views'

const PEOPLE: RecordType[] = ['character', 'ship', 'faction', 'place']

const refs = input.several(refInput, 100).overwrite((all) => [...new Set(all)])

const contents = z
  .object({
    text: input.prose,
    people: refs,
    handouts: refs,
    encounterId: input.id.nullable(),
    credits: input.whole(0, 1e12),
    items: input.several(z.strictObject({ name: input.name, count: input.whole(1, 1e6).default(1) }), 100),
  })
  .partial()

function readContents(ctx: ReadCtx, { people, handouts, ...rest }: z.output<typeof contents>) {
  const { encounterId } = rest
  if (encounterId) inField('encounterId', () => encounterRows.get(ctx, encounterId))
  const read = (given: Ref[] | undefined, types: RecordType[], field: string) =>
    given?.map((ref) => needRecord(ctx, ref, types, field))
  return { ...rest, people: read(people, PEOPLE, 'people'), handouts: read(handouts, ['note'], 'handouts') }
}

function sessionToCome(ctx: ReadCtx, id: number): Session {
  const session = inField('sessionId', () => sessionRows.get(ctx, id))
  if (isOver(session)) throw new Refusal(`${sessionName(session)} is over. Choose one that is to come.`, 'sessionId')
  return session
}

function sceneAt(ctx: Ctx, id: number) {
  const scene = sceneRows.get(ctx, id)
  ctx.step.about = scene.title
  return scene
}

const ticked = entry<{ scene: Named; played: boolean }>('scene.ticked', {
  topic: 'note',
  secret: true,
  text: ({ scene, played }) => say`${played ? 'Scene played' : 'Scene still to play'}: ${scene}.`,
})

export const scenesApi = {
  'scenes.list': query({ sessionId: input.id }, (ctx, { sessionId }) =>
    scenesOf(ctx, sessionRows.get(ctx, sessionId).id).map((scene) => sceneView(ctx, scene)),
  ),

  'scenes.get': query({ id: input.id }, (ctx, { id }) => sceneView(ctx, sceneRows.get(ctx, id))),

  /** The game session whose run sheet stands on the Table, if there is one. */
  'scenes.atHand': query({}, (ctx) => {
    const session = sessionAtHand(ctx)
    return session ? { session: sessionPage(ctx, session), hasScenes: scenesOf(ctx, session.id).length > 0 } : null
  }),

  'scenes.create': command(
    'Add a scene',
    { sessionId: input.id, title: input.name, ...contents.shape },
    (ctx, { sessionId, title, ...given }) => {
      const last = scenesOf(ctx, sessionToCome(ctx, sessionId).id).at(-1)
      const place = last ? last.place + 1 : 0
      const scene = sceneRows.insert(ctx, { sessionId, title, place, ...readContents(ctx, given) })
      setSecret(ctx, sceneName(scene).ref, true)
      ctx.step.about = title
      return { id: scene.id }
    },
  ),

  'scenes.edit': command(
    'Edit a scene',
    { id: input.id, title: input.name.optional(), ...contents.shape },
    (ctx, { id, title, ...given }) => {
      const scene = sceneAt(ctx, id)
      if (scene.lootGiven && (given.credits !== undefined || given.items))
        throw new Refusal('This loot has been handed out.', given.items ? 'items' : 'credits')
      const changes = { title, ...readContents(ctx, given) }
      const fields = Object.entries(changes).flatMap(([field, value]) => (value === undefined ? [] : field))
      const isTyping = fields.every((field) => field === 'title' || field === 'text')
      if (isTyping) ctx.step.edits = `scene:${id}:${fields.join()}`
      sceneRows.update(ctx, id, changes)
    },
  ),

  /** `place` counts from 0; without it, the scene goes last. */
  'scenes.move': command(
    'Move a scene',
    { id: input.id, sessionId: input.id.optional(), place: input.whole(0, 10_000).optional() },
    (ctx, { id, sessionId, place }) => {
      const scene = sceneAt(ctx, id)
      const toId = sessionId ? sessionToCome(ctx, sessionId).id : scene.sessionId
      const others = scenesOf(ctx, toId).filter((each) => each.id !== id)
      arrange(ctx, toId, others.toSpliced(place ?? others.length, 0, scene))
    },
  ),

  /** It opens the next game session that is planned, and plans one if there is none. */
  'scenes.putOff': command('Put off a scene', { id: input.id }, (ctx, { id }) => putOff(ctx, sceneAt(ctx, id))),

  /** Makes an encounter for the scene, with the party in it. */
  'scenes.addFight': command('Build a scene’s fight', { id: input.id }, (ctx, { id }) => {
    const scene = sceneAt(ctx, id)
    const encounter = encountersApi['encounters.create']
    const made = encounter.run(ctx, encounter.input.parse({ name: scene.title, withParty: true }))
    sceneRows.update(ctx, id, { encounterId: made.id })
    return made
  }),

  'scenes.giveLoot': command('Hand out loot', { id: input.id }, (ctx, { id }) => giveLoot(ctx, sceneAt(ctx, id))),

  'scenes.tick': command('Tick off a scene', { id: input.id, played: z.boolean().default(true) }, (ctx, given) => {
    const { id, played } = given
    const scene = sceneAt(ctx, id)
    if (scene.played === played) throw new Refusal(`That scene is ${played ? 'already' : 'not'} ticked off.`)
    sceneRows.update(ctx, id, { played })
    ticked(ctx, { scene: sceneName(scene), played })
    carryScenesOver(ctx)
  }),

  'scenes.delete': command('Delete a scene', { id: input.id }, (ctx, { id }) =>
    deleteRecord(ctx, sceneName(sceneAt(ctx, id)).ref),
  ),
}
