// O11 and W6: a weapon that has been knocked away is of no use until it is picked up.
import { choose, type Ctx, type Named, type ReadCtx, say } from '../../../core'
import type { Attack } from '../../../rules/attacks'
import { entry } from '../../campaign/log'
import { type Actor, who } from '../actors'
import { endEffects, state } from '../effects'
import { takeAction } from './actions'

const disarmed = state<{ weapon: string }>('disarmed', {
  name: ({ weapon }) => `Disarmed: ${weapon}`,
  text: 'They cannot use it until they pick it up, which is a move action.',
  rule: 'O11',
  lasts: { until: 'encounterEnd' },
})

const pickedUp = entry<{ who: Named; weapon: string }>('weapon.pickedUp', {
  topic: 'fight',
  text: ({ who, weapon }) => say`${who} picks up their ${weapon}.`,
})

const dropsOf = (ctx: ReadCtx, holder: { id: number }, weapon: string) =>
  disarmed.on(ctx, holder).filter(({ data }) => data.weapon === weapon)

export const weaponsInHand = (ctx: ReadCtx, actor: Actor): Attack[] =>
  actor.attacks.filter(({ name }) => !dropsOf(ctx, actor, name).length)

/** What a disarm would take: the first on the sheet that they still have. */
export const heldWeapon = (ctx: ReadCtx, actor: Actor): Attack | undefined =>
  weaponsInHand(ctx, actor).find(({ kind }) => kind !== 'natural')

export function hasLostEveryBlade(ctx: ReadCtx, actor: Actor): boolean {
  const isMelee = ({ kind }: Attack) => kind === 'melee'
  return actor.attacks.some(isMelee) && !weaponsInHand(ctx, actor).some(isMelee)
}

export function disarm(ctx: Ctx, actor: Actor): void {
  const weapon = actor.kind === 'character' && heldWeapon(ctx, actor)
  if (weapon) disarmed.begin(ctx, actor, { data: { weapon: weapon.name } })
}

/** Someone is about to use a weapon, and must first pick it up if they have dropped it. */
export function takeInHand(ctx: Ctx, actor: Actor, { name }: Attack): void {
  const drops = dropsOf(ctx, actor, name)
  if (!drops.length) return
  choose(ctx, {
    key: `O11:pickUp:${actor.id}`,
    rule: 'O11',
    title: `${actor.name} has been disarmed of their ${name}.`,
    obstacle: 'restriction',
    options: [{ value: 'pickUp', label: 'Pick it up first', detail: 'A move action' }],
    assume: 'pickUp',
    skippable: true,
  })
  takeAction(ctx, actor, 'move')
  endEffects(ctx, drops)
  pickedUp(ctx, { who: who(actor), weapon: name })
}

/** A dropped weapon stays on the ground under its new name. */
export function keepDropped(ctx: Ctx, { actorId, from, to }: { actorId: number; from: string; to: string }): void {
  const nameIn = (station: string) => station.slice('weapon:'.length)
  for (const drop of dropsOf(ctx, { id: actorId }, nameIn(from))) disarmed.change(ctx, drop, { weapon: nameIn(to) })
}
