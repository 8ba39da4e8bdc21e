import { type Named, type ReadCtx } from '../../../core'
import { count, listOf } from '../../../rules/words'
import { escaped, idIn, mentionText, recordAt } from '../../campaign/records'
import { isWithheld } from '../../campaign/secrets'
import { encounterRows } from '../../combat/encounters'
import { type Scene, sceneName, scenesOf } from './scene'

/** Those that still exist, under their present names. */
const present = (ctx: ReadCtx, records: Named[]): Named[] => records.flatMap(({ ref }) => recordAt(ctx, ref) ?? [])

/** Such as “500 credits and 2 × Medpac”. It is empty where there is no loot. */
export const lootText = ({ credits, items }: Scene): string =>
  listOf([
    ...(credits ? [count(credits, 'credit')] : []),
    ...items.map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name)),
  ])

export function sceneView(ctx: ReadCtx, scene: Scene) {
  const { id, sessionId, title, text, credits, items, lootGiven, played, carriedFrom } = scene
  const listed = (records: Named[]) =>
    present(ctx, records).map((record) => ({ ...record, id: idIn(record.ref), secret: isWithheld(ctx, record.ref) }))
  const fight = encounterRows.find(ctx, scene.encounterId)
  return {
    id,
    ref: sceneName(scene).ref,
    sessionId,
    title,
    text,
    people: listed(scene.people),
    handouts: listed(scene.handouts),
    fight: fight ? { id: fight.id, name: fight.name, status: fight.status } : null,
    credits,
    items,
    loot: lootText(scene),
    lootGiven,
    played,
    carriedFrom,
  }
}

export const mentionsOfAll = (records: Named[]): string => records.map((record) => mentionText(record)).join(', ')

/** A run sheet as Markdown, for the GM's exports. */
export function runSheetText(ctx: ReadCtx, sessionId: number): string {
  const sections = scenesOf(ctx, sessionId).flatMap((scene) => {
    const parts = {
      People: mentionsOfAll(present(ctx, scene.people)),
      Handouts: mentionsOfAll(present(ctx, scene.handouts)),
      Fight: escaped(encounterRows.find(ctx, scene.encounterId)?.name ?? ''),
      Loot: `${escaped(lootText(scene))}${scene.lootGiven ? ' (handed out)' : ''}`,
    }
    const lines = Object.entries(parts).flatMap(([part, text]) => (text ? [`- **${part}:** ${text}`] : []))
    return [`# ${escaped(scene.title)}${scene.played ? ' (played)' : ''}`, lines.join('\n'), scene.text]
  })
  return sections.filter(Boolean).join('\n\n')
}
