import { confirm, type Ctx, inOneForm } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { actorRows } from '../../cast/actors'
import { groupInPlay, inTimeOf, nowOf } from '../../campaign/calendar'
import { joinGroup } from '../../cast/groups'
import { putCondition } from '../../cast/traits'
import {
  actTogether,
  type Combatant,
  combatantRows,
  type Encounter,
  encounterRows,
  groupOfFight,
  orderOf,
} from './fight'
import { restrictInHyperspace } from './hyperspace'
import { enterFight, needFree, offerToReveal } from './roster'
import { began, roundBegan } from './story'
import { passTurn } from './turns'
import { openEncounters } from './views'

/** T4: a fight that runs beside another shares its rounds on the clock. */
function startingInstant(ctx: Ctx, encounter: Encounter): number {
  const { groupId } = groupOfFight(ctx, encounter)
  const other = openEncounters(ctx).find(
    (each) => each.status === 'running' && each.startedAt !== nowOf(ctx) && groupOfFight(ctx, each).groupId === groupId,
  )
  const question = {
    key: 'T4:simultaneous',
    rule: 'T4',
    title: `Did this begin at the same moment as ${other?.name}?`,
  } as const
  const together =
    other && confirm(ctx, { ...question, yes: 'Yes, they run side by side', no: 'No, it begins now', assume: false })
  return (together ? other.startedAt : null) ?? nowOf(ctx)
}

export function start(ctx: Ctx, encounter: Encounter, unawareIds: number[]): void {
  const order = orderOf(ctx, encounter)
  if (encounter.status !== 'prepared') throw new Refusal(`${encounter.name} has already begun.`)
  if (!order.length) throw new Refusal('Add someone to the encounter first.')
  const actors = order.map(({ actorId }) => actorRows.get(ctx, actorId))
  for (const actor of actors) needFree(ctx, actor)
  restrictInHyperspace(ctx, actors)
  const heroes = actors.filter(({ party }) => party)
  joinGroup(ctx, actors, heroes.find(({ groupId }) => groupId === groupInPlay(ctx)) ?? heroes[0])
  inTimeOf(ctx, groupOfFight(ctx, encounter), () => openFirstRound(ctx, encounter, unawareIds))
}

/** N2: the unaware sit the first round out, flat-footed until their first turn. A squad is surprised as one. */
function surprise(ctx: Ctx, order: Combatant[], unawareIds: number[]): void {
  const named = order.filter(({ id }) => unawareIds.includes(id))
  if (named.length < unawareIds.length) throw new Refusal('Choose among those in this encounter.', 'unawareIds')
  const unaware = order.filter((one) => named.some((other) => actTogether(one, other)))
  if (unaware.length === order.length) throw new Refusal('A surprise round needs someone who is aware.', 'unawareIds')
  for (const { id, actorId } of unaware) {
    combatantRows.update(ctx, id, { turnInRound: 1 })
    putCondition(ctx, actorRows.get(ctx, actorId), 'flatFooted', { lasts: { until: 'turnStart' } })
  }
}

function openFirstRound(ctx: Ctx, encounter: Encounter, unawareIds: number[]): void {
  const order = orderOf(ctx, encounter)
  const startedAt = startingInstant(ctx, encounter)
  offerToReveal(ctx, order)
  encounterRows.update(ctx, encounter.id, { status: 'running', round: 1, startedAt, roundAt: startedAt })
  ctx.step.about = encounter.name
  began(ctx, {}, { name: encounter.name, fightId: encounter.id })
  inOneForm(ctx, 'Initiative', () => {
    for (const combatant of order) enterFight(ctx, combatant)
  })
  roundBegan(ctx, { round: 1 }, { fightId: encounter.id })
  surprise(ctx, order, unawareIds)
  passTurn(ctx, encounter.id)
}
