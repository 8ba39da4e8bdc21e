import { uniqBy } from 'es-toolkit'
import { choose, type Ctx, type Named, say } from '../../../core'
import { FORCE_FOCUS_DC } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { USE_THE_FORCE } from '../../../rules/skills'
import { count, includesName } from '../../../rules/words'
import { type Actor, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { forcePointsOf } from '../../cast/characters'
import { entry, restrict } from '../../campaign/log'
import { check, takeAction } from '../../cast/checks'
import { regain, spentUses, type SuiteCard } from './suite'

const unfocused = entry<{ who: Named }>('focus.failed', {
  topic: 'force',
  text: ({ who }) => say`${who}’s Force Focus brings nothing back.`,
})

/** Which spent uses return. The GM is asked only where there is a real choice. */
function chooseUses(ctx: Ctx, actor: Actor, amount: number): SuiteCard[] {
  const left = spentUses(ctx, actor, 'power')
  const chosen = [] as SuiteCard[]
  while (chosen.length < amount) {
    const different = uniqBy(left, ({ id }) => id)
    const room = amount - chosen.length
    if (left.length <= room || different.length === 1) return [...chosen, ...left.slice(0, room)]
    const options = different.map(({ catalogId, listing }) => ({ value: String(catalogId), label: listing.name }))
    const question = {
      key: `F3:regain:${actor.id}`,
      rule: 'F3',
      title: `Which power does ${actor.name} regain?`,
    } as const
    const answer = choose(ctx, { ...question, detail: `${room} still to choose.`, options, assume: options[0]!.value })
    chosen.push(
      ...left.splice(
        left.findIndex(({ catalogId }) => String(catalogId) === answer),
        1,
      ),
    )
  }
  return chosen
}

/** F3: as many powers as the character holds Force Points, none of which is spent. */
export function forceFocus(ctx: Ctx, actor: Actor): { regained: number } {
  if (!spentUses(ctx, actor, 'power').length) throw new Refusal(`${actor.name} has no spent powers.`)
  if (!includesName(actor.talents, 'Force Focus'))
    restrict(ctx, 'F3', actor.id, `${actor.name} lacks the Force Focus talent.`)
  takeAction(ctx, actor, 'full')
  const request = {
    key: `F3:check:${actor.id}`,
    rule: 'F3',
    actor,
    skill: USE_THE_FORCE,
    purpose: 'for Force Focus',
  } as const
  const { success, natural } = check(ctx, { ...request, dc: FORCE_FOCUS_DC })
  const amount = settingsOf(ctx).forceFocus ? forcePointsOf(ctx, actor).total : 1
  const uses = success ? chooseUses(ctx, actor, amount) : []
  regain(ctx, actor, uses, `regains ${count(uses.length, 'power')} by Force Focus`)
  if (!uses.length && natural !== 20) unfocused(ctx, { who: who(actor) })
  return { regained: uses.length }
}
