// C13 to C15: what a partner's death leaves behind.
import { eq } from 'drizzle-orm'
import { askText, confirm, type Ctx, input, type Named, type ReadCtx, say, telling } from '../../../core'
import { monthLength } from '../../../rules/dateText'
import { Refusal } from '../../../rules/refusal'
import type { Instant } from '../../../rules/time'
import { includesName } from '../../../rules/words'
import { param, prepared, records } from '../../../store'
import { type Actor, actorRows, hpOf, needAlive, persistentSteps, who } from '../../cast/actors'
import { type Bond, bondRows, bondsOf, clearPerception, debtRows, debtsOf, type FeatDebt, isChain } from '../bonds'
import { partnerOf, partnersById, secrecyOfDebt, syncChainFeat, throughLink } from '../bonds'
import { calendarOf, nowOf } from '../../campaign/calendar'
import { settingsOf } from '../../campaign/settings'
import { type Darkening, raiseDarkSide, spendForcePoint } from '../../cast/characters'
import { leadOver } from '../../cast/groups'
import { moveUp } from '../../cast/harm'
import { disguises, entry, restrict } from '../../campaign/log'
import type { Owed } from '../../campaign/owed'
import { addToSheet, knownOrComing, trainingRows } from './learning'
import { vengeances } from './tables'

const vengeanceRows = records(vengeances, 'vengeance point')

const UNKNOWN_KILLER = 'their partner’s killer'

const bereaved = entry<Darkening & { who: Named; dead: Named; killer: Named | string }, { darkSide: number }>(
  'chain.bereaved',
  {
    topic: 'force',
    text: ({ who, dead, killer, capped }) =>
      say`${who} feels ${dead} die, and gains ${!capped && 'a Dark Side point and '}a Destiny Point that bears the name of ${killer || say`${dead}’s killer`}.`,
    aside: ({ darkSide }) => say`Dark Side Score ${darkSide}, which may cost them class abilities.`,
  },
)

const lingers = entry<{ spirit: Named; who: Named }>('chain.spirit', {
  topic: 'force',
  text: ({ spirit, who }) => say`${spirit} lingers in the Force, close to ${who}.`,
})

const ended = entry<{ who: Named; other: Named; hollow: boolean }>('chain.ended', {
  topic: 'force',
  text: ({ who, other, hollow }) => say`${who}’s link with ${other} is gone${hollow && ', and leaves a hollow feat'}.`,
})

const avenged = entry<Darkening & { who: Named; killer: Named | string }, { darkSide: number }>('chain.vengeance', {
  topic: 'force',
  text: ({ who, killer, capped }) =>
    say`${who} spends the Destiny Point on vengeance against ${killer || UNKNOWN_KILLER}${!capped && ', and gains a Dark Side point'}.`,
  aside: ({ darkSide }) => say`Dark Side Score ${darkSide}.`,
})

const retraining = entry<{ who: Named; feat: string; dueAt: Instant }>('chain.retraining', {
  topic: 'force',
  text: ({ who, feat, dueAt }, moment) =>
    say`${who} spends a Force Point to retrain the hollow feat into ${feat}, by ${moment(dueAt).day}.`,
})

/** C15: the link is let go, or the spirit fades. A Chain's feat is left hollow, also for the dead, who may return. */
export function endLink(ctx: Ctx, bond: Bond): void {
  bondRows.update(ctx, bond.id, { state: 'ended' })
  clearPerception(ctx, bond)
  const hollow = bond.chainedAt !== null
  for (const actor of partnersById(ctx, bond)) {
    if (hollow) debtRows.add(ctx, { actorId: actor.id, bondId: bond.id, kind: 'hollow' })
    if (actor.slain) continue
    telling(ctx, throughLink(ctx, bond), () =>
      ended(ctx, { who: who(actor), other: who(partnerOf(ctx, bond, actor)), hollow }),
    )
  }
}

function askKiller(ctx: Ctx, survivor: Actor, victim: Actor): string {
  const question = {
    key: `C13:killer:${victim.id}`,
    rule: 'C13',
    title: `Who killed ${victim.name}?`,
    assume: '',
  } as const
  const detail = `${survivor.name} gains a Destiny Point that bears the name. Leave it empty if nobody knows.`
  return askText(ctx, { ...question, detail }, input.line)
}

function bereave(ctx: Ctx, survivor: Actor, victim: Actor, named: Named | string): void {
  const killer = typeof named === 'string' ? undefined : named
  // The point outlasts the fight, and spending it must not name a killer whom the players never saw unmasked.
  const [disguise] = killer ? ctx.gather(disguises, killer) : []
  vengeanceRows.add(ctx, {
    actorId: survivor.id,
    killer: named,
    alias: disguise?.aliased ? disguise.mask : null,
    causes: disguise
      ? [...ctx.telling.causes.filter(({ ref }) => ref !== killer?.ref), disguise.mask]
      : ctx.telling.causes,
  })
  const loss = { who: who(survivor), dead: who(victim), killer: named }
  raiseDarkSide(ctx, survivor, (darkening, darkSide) => bereaved(ctx, { ...loss, ...darkening }, { darkSide }))
  // At 0 hit points they stay down, as B3 has it.
  const step = hpOf(survivor) === 0 ? survivor.step : persistentSteps(ctx, survivor)
  if (step < survivor.step) moveUp(ctx, survivor, step, 'shakes off every passing hurt')
}

function mayLinger(ctx: Ctx, bond: Bond, survivor: Actor, victim: Actor): boolean {
  const question = {
    key: `C14:linger:${bond.id}`,
    rule: 'C14',
    title: `Does ${victim.name} linger as a spirit?`,
  } as const
  const price = isChain(ctx, bond) ? ' The Dark Side point from the death cannot be removed meanwhile.' : ''
  const detail = `A murdered partner may stay to teach and aid ${survivor.name}.${price}`
  return (
    settingsOf(ctx).chains &&
    confirm(ctx, { ...question, detail, yes: 'The spirit lingers', no: 'They are gone', assume: true })
  )
}

/** What a death does to one link. Returns the killer, if one is known or has now been named. */
export function mourn(ctx: Ctx, bond: Bond, victim: Actor, killer?: Named | string): Named | string | undefined {
  const survivor = partnerOf(ctx, bond, victim)
  let named = killer
  telling(ctx, throughLink(ctx, bond), () => {
    if (!survivor.slain && isChain(ctx, bond)) {
      named ??= askKiller(ctx, survivor, victim)
      bereave(ctx, survivor, victim, named)
    }
    if (survivor.slain || !mayLinger(ctx, bond, survivor, victim)) return endLink(ctx, bond)
    bondRows.update(ctx, bond.id, { state: 'spirit' })
    clearPerception(ctx, bond)
    lingers(ctx, { spirit: who(victim), who: who(survivor) })
  })
  return named
}

export const partnersWhoWouldMourn = (ctx: ReadCtx, actor: Actor): Actor[] =>
  bondsOf(ctx, actor).flatMap((bond) => (bond.state === 'living' ? partnerOf(ctx, bond, actor) : []))

/** A partner at another time is left to T6. */
export function mournPartner(ctx: Ctx, { victim, killer }: { victim: Actor; killer?: Named }): void {
  // One death has one killer, however many mourn it.
  let named: Named | string | undefined = killer
  for (const bond of bondsOf(ctx, victim).filter(({ state }) => state !== 'ended')) {
    if (!leadOver(ctx, partnerOf(ctx, bond, victim), victim)) named = mourn(ctx, bond, victim, named)
  }
}

/** A spirit who returns to life is a living partner again. */
export function rejoinPartners(ctx: Ctx, actor: Actor): void {
  for (const { id, state } of bondsOf(ctx, actor)) if (state === 'spirit') bondRows.update(ctx, id, { state: 'living' })
}

export const spiritLocks = (ctx: ReadCtx, actor: Actor): string[] =>
  bondsOf(ctx, actor)
    .filter((bond) => bond.state === 'spirit' && isChain(ctx, bond))
    .map(
      (bond) =>
        `The point from ${partnerOf(ctx, bond, actor).name}’s death cannot be removed while the spirit lingers.`,
    )

export function takeVengeance(ctx: Ctx, id: number): void {
  const { actorId, killer, alias, causes } = vengeanceRows.get(ctx, id)
  const actor = needAlive(actorRows.get(ctx, actorId))
  vengeanceRows.remove(ctx, id)
  telling(ctx, { causes }, () =>
    raiseDarkSide(ctx, actor, (darkening, darkSide) =>
      avenged(ctx, { who: who(actor), killer: alias ?? killer, ...darkening }, { darkSide }),
    ),
  )
}

const heldBy = prepared((db) =>
  db
    .select()
    .from(vengeances)
    .where(eq(vengeances.actorId, param('id'))),
)

export const vengeanceHeld = (ctx: ReadCtx, { id }: Actor) =>
  heldBy(ctx.db)
    .all({ id })
    .map(({ id, killer }) => ({ id, against: say`${killer || UNKNOWN_KILLER}` }))

export const vengeanceOwed = (ctx: ReadCtx): Owed[] =>
  ctx.db
    .select()
    .from(vengeances)
    .all()
    .flatMap(({ id, actorId, killer }) => {
      const actor = actorRows.get(ctx, actorId)
      const text = say`${who(actor)} holds a Destiny Point for vengeance on ${killer || UNKNOWN_KILLER}`
      return actor.slain ? [] : { rule: 'C13', text, action: { type: 'vengeance', id } }
    })

function giveUpHollow(ctx: Ctx, debt: FeatDebt, feat: string, then: (actor: Actor) => void): void {
  if (debt.kind !== 'hollow') throw new Refusal('That feat is not hollow.')
  const actor = needAlive(actorRows.get(ctx, debt.actorId))
  // A few feats can be taken more than once.
  if (includesName(knownOrComing(ctx, actor, 'feat'), feat))
    restrict(ctx, 'C15', actor.id, `${actor.name} already has ${feat}, or is learning it.`)
  debtRows.remove(ctx, debt.id)
  syncChainFeat(ctx, debt.actorId)
  telling(ctx, secrecyOfDebt(ctx, debt), () => then(actor))
}

/** C15: a Force Point and a month of downtime. */
export const retrain = (ctx: Ctx, debt: FeatDebt, feat: string): void =>
  giveUpHollow(ctx, debt, feat, (actor) => {
    spendForcePoint(ctx, actor, 'outsideLimit')
    const dueAt = nowOf(ctx, actor) + monthLength(calendarOf(ctx))
    trainingRows.add(ctx, {
      actorId: actor.id,
      bondId: debt.bondId,
      kind: 'retrain',
      names: [feat],
      dueAt,
      causes: ctx.telling.causes,
    })
    retraining(ctx, { who: who(actor), feat, dueAt })
  })

/** C15: or for nothing, at the next level. */
export function retrainOnLevel(ctx: Ctx, actor: Actor): void {
  for (const debt of debtsOf(ctx, actor).filter(({ kind }) => kind === 'hollow')) {
    const title = `Which feat takes the place of ${actor.name}’s hollow Chain?`
    const question = {
      key: `C15:feat:${actor.id}`,
      rule: 'C15',
      title,
      detail: 'Leave it empty to keep the hollow.',
      assume: '',
    } as const
    const feat = askText(ctx, question, input.line.max(input.LIMITS.name))
    if (feat) giveUpHollow(ctx, debt, feat, () => addToSheet(ctx, actor, 'retrain', [feat]))
  }
}
