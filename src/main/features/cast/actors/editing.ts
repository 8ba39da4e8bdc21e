// Changes to a stat block, and joining the party.
import { pick } from 'es-toolkit'
import { z } from 'zod'
import { confirm, type Ctx, event, type Named, say } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { folded } from '../../../rules/words'
import { groupInPlay } from '../../campaign/calendar'
import { entry } from '../../campaign/log'
import { isSecret, setSecret } from '../../campaign/secrets'
import { renamed } from '../../campaign/records'
import { type Actor, actorRows, hpOf, who } from './actor'
import { statBlockInput } from './printed'

/** A weapon keeps its place on the sheet under a new name. Each is given as `weapon:<name>`. */
export const weaponRenamed = event<{ actorId: number; from: `weapon:${string}`; to: `weapon:${string}` }>(
  'weaponRenamed',
)

type StatBlock = z.output<z.ZodObject<typeof statBlockInput>>

/** The part of a command's input that belongs to the shared stat block. */
export const statBlockIn = (given: StatBlock): StatBlock =>
  pick(given, Object.keys(statBlockInput) as (keyof StatBlock)[])

/** B3: a new maximum is not healing, so whoever is down stays at 0 hit points. Anyone else keeps their wounds. */
export function setMaxHp(ctx: Ctx, actor: Actor, maxHp: number): void {
  const isDown = actor.slain || (actor.step === HELPLESS && hpOf(actor) === 0)
  actorRows.update(ctx, actor.id, { maxHp, hpLost: isDown ? maxHp : actor.hpLost })
}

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
    groupId: changes.party ? (actor.groupId ?? groupInPlay(ctx)) : undefined,
    sortName: name && folded(name),
    abilities: abilities && { ...actor.abilities, ...abilities },
  })
  if (changes.maxHp) setMaxHp(ctx, actor, changes.maxHp)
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

export const joined = entry<{ who: Named }>('actor.added', {
  topic: 'upkeep',
  secret: true,
  text: ({ who }) => say`${who} is added to the campaign.`,
})
