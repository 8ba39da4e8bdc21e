// What the players know a combatant as.
import { type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { withoutSecrets } from '../../../rules/secretText'
import { folded } from '../../../rules/words'
import { entry } from '../../campaign/log'
import { isSecret, noteSeenName, setSecret } from '../../campaign/secrets'
import { actorRows, who } from '../../cast/actors'
import { type Combatant, combatantRows, type Encounter, encounterRows, maskOf, orderOf } from './fight'

/** The highest number that follows `stem` among some names. With none, it is 0. */
export function lastNumberAfter(stem: string, names: string[]): number {
  const start = `${folded(stem)} `
  const numbers = names.map(folded).map((name) => (name.startsWith(start) && Number(name.slice(start.length))) || 0)
  return Math.max(0, ...numbers)
}

/** An alias for each of a squad, numbered on from any who already bear it in the encounter. */
export function squadAliases(ctx: ReadCtx, encounter: Encounter, alias: string, size: number): string[] {
  const known = orderOf(ctx, encounter).map((each) => maskOf(each, actorRows.get(ctx, each.actorId)).name)
  const open = withoutSecrets(alias)
  // One who came alone bears the bare alias, and counts as the first.
  const last = lastNumberAfter(
    open,
    known.flatMap((name) => [name, `${withoutSecrets(name)} 1`]),
  )
  const numbered = alias !== '' && (size > 1 || last > 0)
  return Array.from({ length: size }, (_, index) => (numbered ? `${open} ${last + index + 1}`.trim() : alias))
}

const unmasked = entry<{ alias: Named; who: Named }>('fight.unmasked', {
  topic: 'people',
  text: ({ alias, who }) => say`${alias} is revealed to be ${who}.`,
})

/** Ends the alias, and the secret behind it. */
export function unmask(ctx: Ctx, combatant: Combatant): void {
  const actor = who(actorRows.get(ctx, combatant.actorId))
  if (!combatant.alias && !isSecret(ctx, actor.ref)) throw new Refusal(`The players already know ${actor.name}.`)
  const alias = maskOf(combatant, actor)
  ctx.step.about = actor.name
  setSecret(ctx, actor.ref, false)
  combatantRows.update(ctx, combatant.id, { alias: '' })
  // Before the fight, nobody has met the alias.
  if (!combatant.alias || encounterRows.get(ctx, combatant.encounterId).status !== 'running') return
  noteSeenName(ctx, alias, { always: true })
  unmasked(ctx, { alias, who: actor })
}
