// T5: part of the party goes its own way.
import { uniq, uniqBy } from 'es-toolkit'
import { type Ctx, type Named, type ReadCtx, say, sayAll, telling } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded, listOf } from '../../../rules/words'
import { allGroups, clocks, groupInPlay, groupRows, nowOf, putInPlay } from '../../campaign/calendar'
import { runningFights } from '../../campaign/clock'
import { entry } from '../../campaign/log'
import { isSecret } from '../../campaign/secrets'
import { aboard, type Actor, actorRows, partyWithTheFallen, theParty, who } from '../../cast/actors'
import { regroup } from '../../cast/groups'
import { inside } from '../../cast/ships'

const parted = entry<{ who: Named[] }, { name: string }>('groups.split', {
  topic: 'travel',
  text: ({ who }) => say`The party splits: ${sayAll(who)} ${who.length > 1 ? 'go their own way' : 'goes alone'}.`,
  aside: ({ name }) => say`A new group: ${name}.`,
})

const isPc = ({ kind, party, slain }: Actor) => kind === 'character' && party && !slain

const isNameTaken = (ctx: ReadCtx, name: string, ownId?: number): boolean =>
  allGroups(ctx).some((group) => group.id !== ownId && folded(group.name) === folded(name))

export function needFreeName(ctx: ReadCtx, name: string, ownId?: number): void {
  if (isNameTaken(ctx, name, ownId)) throw new Refusal(`There is already a group named ${name}.`, 'name')
}

/**
 * Those chosen, with whatever shares their time: a ship that carries none but them of the PCs, all who are inside a
 * ship that goes, and the others in their fight. Where PCs are chosen by name, the only others taken along are the
 * crew of a chosen ship that holds none of them.
 */
export function withCompany(ctx: ReadCtx, chosen: readonly Actor[]): Actor[] {
  const isChosenPc = (actor: Actor) => isPc(actor) && chosen.some(({ id }) => id === actor.id)
  const wholeCrews = chosen.map((actor) => inside(ctx, actor)).filter((crew) => !crew.some(isChosenPc))
  const going = new Map([...chosen, ...wholeCrews.flat()].map((actor) => [actor.id, actor]))
  const namesPcs = chosen.some(isPc)
  const isLeftOut = (actor: Actor) => namesPcs && isPc(actor) && !going.has(actor.id)
  const fights = ctx.gather(runningFights, null)
  // The loop also visits those whom it adds.
  for (const actor of going.values()) {
    const carrier = isPc(actor) || actor.kind === 'ship' ? actorRows.find(ctx, actor.aboardId) : undefined
    const takesCarrier = namesPcs && carrier && !inside(ctx, carrier).some(isLeftOut)
    const fight = fights.find(({ fighterIds }) => fighterIds.includes(actor.id))
    const fighters = fight?.fighterIds.map((id) => actorRows.get(ctx, id)) ?? []
    const staying = fighters.flatMap((one) => [one, ...inside(ctx, one)]).find(isLeftOut)
    if (fight && staying) {
      const why = `${actor.name} and ${staying.name} are both in ${fight.name}, and a fight has one group.`
      throw new Refusal(`${why} Take one of them out of it first.`, 'ids')
    }
    const company = [...(takesCarrier ? [carrier] : []), ...aboard(ctx, actor), ...fighters]
    for (const one of company) if (!isLeftOut(one)) going.set(one.id, one)
  }
  return [...going.values()]
}

/** The dead too, who may yet return. */
const wholeParty = (ctx: ReadCtx): Actor[] => [
  ...partyWithTheFallen(ctx, 'character'),
  ...partyWithTheFallen(ctx, 'ship'),
]

/** At the first split, those who stay become a group too, and it is the one in play. */
function groupTheRest(ctx: Ctx, leaving: Actor[], takenName: string): void {
  const stays = ({ id }: Actor) => !leaving.some((actor) => actor.id === id)
  const rest = wholeParty(ctx).filter(stays)
  if (rest.every(({ slain }) => slain)) throw new Refusal('That is the whole party. Leave someone behind.', 'ids')
  const name = ['Main party', 'The others'].find((each) => folded(each) !== folded(takenName))!
  const id = groupRows.add(ctx, { name, now: nowOf(ctx) })
  for (const actor of withCompany(ctx, rest).filter(stays)) actorRows.update(ctx, actor.id, { groupId: id })
  clocks.update(ctx, 1, { everSplit: true })
  putInPlay(ctx, id)
}

export function split(ctx: Ctx, name: string, chosen: Actor[]): { id: number } {
  needFreeName(ctx, name)
  const leaving = withCompany(ctx, chosen)
  const [now = nowOf(ctx), another] = uniq(leaving.filter(({ party }) => party).map((actor) => nowOf(ctx, actor)))
  if (another !== undefined) throw new Refusal('They are at different times. Rejoin their groups first.', 'ids')
  if (!groupInPlay(ctx)) groupTheRest(ctx, leaving, name)
  const id = groupRows.add(ctx, { name, now })
  ctx.step.about = name
  // One secret name would keep the whole line from the players.
  const known = leaving.filter((actor) => actor.party && !isSecret(ctx, who(actor).ref))
  const told = known.length ? known : chosen
  telling(ctx, { at: now, secret: !known.length }, () => parted(ctx, { who: told.map(who) }, { name }))
  regroup(ctx, leaving, id)
  return { id }
}

/** What to offer when some set out and leave PCs of their own group behind. */
export function splitOffer(ctx: ReadCtx, travellers: readonly Actor[], name: string) {
  const [first] = travellers.filter(isPc)
  const ids = uniqBy(travellers, ({ id }) => id).flatMap(({ id, party }) => (party ? id : []))
  const behind = first ? theParty(ctx).filter(({ id, groupId }) => groupId === first.groupId && !ids.includes(id)) : []
  if (!behind.length) return null
  const text = `${listOf(behind.map((actor) => actor.name))} ${behind.length > 1 ? 'stay' : 'stays'} behind.`
  return { text, ids, name: isNameTaken(ctx, name) ? '' : name }
}
