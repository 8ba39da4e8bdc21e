import { z } from 'zod'
import { command, type Ctx, input, telling } from '../../../core'
import { DAMAGE_TYPES, HELPLESS } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { actorRows, needAlive, persistentSteps, shieldsOf, who } from '../actors'
import { characterAt } from '../characters'
import { readRoll, roll } from '../../campaign/dice'
import { restrict } from '../../campaign/log'
import { DEFENSE_KEYS } from '../checks'
import { debilitate, revived, slay, strike } from './harm'
import { cure, heal, moveUp, needHitPoints, recover, regainEquilibrium, secondWind } from './recovery'
import { restNow, restParty } from './rest'
import { restored, shieldsSet } from './story'
import { shieldCapacity, wearForRating } from '../modifiers'

const targetIds = input.ids.refine((ids) => ids.length > 0, 'Choose at least one target.')

function rollAmount(ctx: Ctx, typed: string | number, title: string, byPlayer?: boolean): number {
  const { total } = roll(ctx, { key: 'amount', title, notation: readRoll(typed, 'amount'), byPlayer })
  if (total < 0 && Number.isFinite(Number(typed))) throw new Refusal('The amount cannot be below zero.', 'amount')
  return Math.max(0, total)
}

const actorsAt = (ctx: Ctx, ids: number[]) => ids.map((id) => actorRows.get(ctx, id))

export const harmApi = {
  'harm.hit': command(
    'Hit',
    {
      targetIds,
      amount: input.typed,
      type: z.enum(DAMAGE_TYPES).default('normal'),
      attackerId: input.id.nullish(),
      cause: input.line.optional(),
      ignoresShields: z.boolean().optional(),
      ignoresArmor: z.boolean().optional(),
    },
    (ctx, { targetIds, attackerId, cause, ...given }) => {
      const attacker = attackerId ? actorRows.get(ctx, attackerId) : undefined
      const blow = { ...given, amount: rollAmount(ctx, given.amount, 'Damage', attacker?.party) }
      const blows = actorsAt(ctx, targetIds).map((target) => ({ target, blow }))
      strike(ctx, blows, { attacker, cause })
    },
  ),

  'harm.debilitate': command(
    'Move down the track',
    {
      targetIds,
      steps: input.whole(1, HELPLESS).default(1),
      cause: input.line.optional(),
      persistent: z.boolean().optional(),
      check: input.whole(-200, 500).nullish(),
      defense: z.enum(DEFENSE_KEYS).default('fortitude'),
    },
    (ctx, { targetIds, check, defense, ...effect }) => {
      if (effect.persistent && !effect.cause) throw new Refusal('A persistent condition needs its cause.', 'cause')
      debilitate(ctx, actorsAt(ctx, targetIds), { ...effect, test: check == null ? undefined : { check, defense } })
    },
  ),

  'harm.heal': command('Heal', { targetIds, amount: input.typed }, (ctx, { targetIds, amount }) => {
    const hp = rollAmount(ctx, amount, 'Healing')
    for (const actor of actorsAt(ctx, targetIds)) heal(ctx, actor, hp)
  }),

  /** The GM's own hand on the track. Down is harm like any other, so a Chain partner feels it. */
  'harm.setStep': command('Set the track', { id: input.id, step: input.whole(0, HELPLESS) }, (ctx, { id, step }) => {
    const actor = needAlive(actorRows.get(ctx, id))
    if (step > actor.step) debilitate(ctx, [actor], { steps: step - actor.step })
    if (step >= actor.step) return
    needHitPoints(actor)
    if (step < persistentSteps(ctx, actor)) restrict(ctx, 'B5', id, `Those steps are persistent for ${actor.name}.`)
    moveUp(ctx, actor, step)
  }),

  'harm.setShields': command('Set shields', { id: input.id, sr: input.whole(0, 10_000) }, (ctx, { id, sr }) => {
    const actor = actorRows.get(ctx, id)
    const most = Math.max(shieldsOf(ctx, actor).maxSr ?? 0, shieldCapacity(ctx, actor))
    if (sr > most) throw new Refusal(`${actor.name}’s shields go up to ${most}.`, 'sr')
    actorRows.update(ctx, id, { srLost: wearForRating(ctx, actor, sr) })
    shieldsSet(ctx, { who: who(actor) }, { sr })
  }),

  'harm.recover': command('Recover', { id: input.id, mechanicId: input.id.nullish() }, (ctx, { id, mechanicId }) =>
    recover(ctx, actorRows.get(ctx, id), mechanicId ? characterAt(ctx, mechanicId, 'mechanicId') : undefined),
  ),

  'harm.secondWind': command('Second wind', { id: input.id }, (ctx, { id }) =>
    secondWind(ctx, characterAt(ctx, id, 'id')),
  ),

  /** With no ids, the party rests, and the eight hours pass on the clock. */
  'harm.rest': command('Rest', { ids: input.ids.optional() }, (ctx, { ids }) => {
    if (!ids) {
      ctx.step.about = 'the party'
      return restParty(ctx)
    }
    const resting = ids.map((id) => needAlive(characterAt(ctx, id, 'ids')))
    restNow(ctx, resting)
    return { interrupted: false }
  }),

  'harm.cure': command('Remove a cause', { conditionId: input.id }, (ctx, { conditionId }) => cure(ctx, conditionId)),

  'harm.equilibrium': command('Equilibrium', { id: input.id }, (ctx, { id }) =>
    regainEquilibrium(ctx, characterAt(ctx, id, 'id')),
  ),

  'harm.slay': command('Slay', { id: input.id, killerId: input.id.nullish() }, (ctx, { id, killerId }) => {
    const killer = killerId ? actorRows.get(ctx, killerId) : undefined
    telling(ctx, { causes: killer && [who(killer)] }, () => slay(ctx, [needAlive(actorRows.get(ctx, id))], killer))
  }),

  /** Back from the dead, at 0 hit points. */
  'harm.restore': command('Return to play', { id: input.id }, (ctx, { id }) => {
    const actor = actorRows.get(ctx, id)
    if (!actor.slain) throw new Refusal(`${actor.name} is still in play.`)
    actorRows.update(ctx, id, { slain: false })
    restored(ctx, { who: who(actor) })
    ctx.announce(revived, actor)
  }),
}
