// O16: what becomes of those aboard a ship that is destroyed.
import { choose, type Ctx, type Option, skippably, telling } from '../../../core'
import { listOf } from '../../../rules/words'
import { aboard, type Actor } from '../../cast/actors'
import { slay, strike } from '../../cast/harm'
import { disembark, inside, moveCharacter, systemOfCharacter } from '../../cast/ships'

/** The dead are moved too, so that they are not aboard a wreck if they return to play. */
export function getClear(ctx: Ctx, wreck: Actor): void {
  for (const one of aboard(ctx, wreck)) {
    if (one.slain && one.kind === 'character') moveCharacter(ctx, one, { systemId: systemOfCharacter(ctx, one)?.id })
    else telling(ctx, { secret: one.slain }, () => disembark(ctx, one))
  }
}

function askFate(ctx: Ctx, ship: Actor, occupants: Actor[], damage: number): string {
  const thrown: Option[] = damage ? [{ value: 'thrown', label: `Thrown clear, taking ${damage} damage` }] : []
  return choose(ctx, {
    key: `O16:aboard:${ship.id}`,
    rule: 'O16',
    title: `${ship.name} is destroyed. What becomes of ${listOf(occupants.map(({ name }) => name))}?`,
    options: [...thrown, { value: 'unhurt', label: 'Clear of it, unhurt' }, { value: 'lost', label: 'Lost with it' }],
    assume: damage ? 'thrown' : 'unhurt',
  })
}

export function abandonWreck(
  ctx: Ctx,
  { ship, beyond, attacker }: { ship: Actor; beyond: number; attacker?: Actor },
): void {
  const occupants = aboard(ctx, ship).filter(({ slain }) => !slain)
  const amount = Math.floor(beyond / 2)
  // The hit itself is settled, so with nobody there to ask, none of what follows from it may hold it up.
  skippably(ctx, () => {
    const fate = occupants.length ? askFate(ctx, ship, occupants, amount) : undefined
    if (fate === 'lost') slay(ctx, inside(ctx, ship), attacker)
    if (fate === 'thrown') {
      const blows = occupants.map((target) => ({ target, blow: { amount, type: 'normal' as const } }))
      strike(ctx, blows, { attacker, cause: 'the wreck' })
    }
    getClear(ctx, ship)
  })
}
