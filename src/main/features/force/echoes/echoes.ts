// T6: sympathy and death between partners whose groups are at different times.
import { lte } from 'drizzle-orm'
import { choose, type Ctx, type Named, type ReadCtx, say, telling } from '../../../core'
import { spanText } from '../../../rules/time'
import { param, prepared, records } from '../../../store'
import { nowOf } from '../../campaign/calendar'
import type { AgendaSpan, Due } from '../../campaign/clock'
import { disguises, entry } from '../../campaign/log'
import { type Actor, actorRows, who } from '../../cast/actors'
import { leadOver } from '../../cast/groups'
import type { Fall } from '../../cast/harm'
import {
  type Bond,
  bondRows,
  bondsOf,
  chainsOf,
  isChain,
  partnerOf,
  stepsFelt,
  sympathize,
  throughLink,
} from '../bonds'
import { mourn, rejoinPartners } from '../chains'
import { echoes, type Felt } from './tables'

type Echo = typeof echoes.$inferSelect

const echoRows = records(echoes, 'echo')

const passed = entry<{ who: Named; victim: Named }>('chain.painPassed', {
  topic: 'force',
  text: ({ who, victim }) => say`Through their Chain, ${who} feels ${victim}’s pain, and it passes.`,
})

/** A fight's aliases and hidden combatants will be gone by then, so what players know of each is noted now. */
function asKnownNow(ctx: ReadCtx, record: Named): Named[] {
  const [disguise] = ctx.gather(disguises, record)
  if (!disguise) return [record]
  return disguise.aliased ? [disguise.mask] : [record, disguise.mask]
}

function sendLater(ctx: Ctx, bond: Bond, partner: Actor, victim: Actor, felt: Felt, more: Named[] = []): void {
  const { at = nowOf(ctx, victim), causes, secret } = ctx.telling
  const known = [...causes, ...more].flatMap((record) => asKnownNow(ctx, record))
  echoRows.add(ctx, { bondId: bond.id, partnerId: partner.id, at, felt, causes: known, secret })
}

function landsNow(ctx: Ctx, partner: Actor, victim: Actor, lead: number): boolean {
  const answer = choose(ctx, {
    key: `T6:${partner.id}:${victim.id}`,
    rule: 'T6',
    title: `${partner.name} is ${spanText(lead, 2)} ahead of ${victim.name}’s pain`,
    options: [
      { value: 'now', label: 'It lands now', detail: `${partner.name} feels it at their own now, and may shield.` },
      { value: 'passed', label: 'It has passed', detail: 'It goes in the log at its own date, and moves nobody.' },
    ],
    assume: 'now',
  })
  return answer === 'now'
}

export function sendPainAcross(ctx: Ctx, { falls, before }: { falls: Fall[]; before: Map<number, Actor> }): void {
  for (const fall of falls.filter(({ slain }) => !slain)) {
    const { victim, ...pain } = fall
    for (const bond of chainsOf(ctx, victim)) {
      const partner = partnerOf(ctx, bond, victim)
      const lead = leadOver(ctx, partner, victim)
      if (lead < 0 && !partner.slain) sendLater(ctx, bond, partner, victim, { pain })
      if (lead <= 0 || partner.slain) continue
      const asItWas = before.get(partner.id) ?? partner
      telling(ctx, throughLink(ctx, bond), () => {
        const now = nowOf(ctx, partner)
        const hasPassed = stepsFelt(ctx, fall, asItWas).steps > 0 && !landsNow(ctx, partner, victim, lead)
        if (hasPassed) telling(ctx, { at: now - lead }, () => passed(ctx, { who: who(partner), victim: who(victim) }))
        else telling(ctx, { at: now }, () => sympathize(ctx, bond, fall, asItWas))
      })
    }
  }
}

export function sendDeathAcross(ctx: Ctx, { victim, killer }: { victim: Actor; killer?: Named }): void {
  for (const bond of bondsOf(ctx, victim).filter(({ state }) => state !== 'ended')) {
    const survivor = partnerOf(ctx, bond, victim)
    const lead = leadOver(ctx, survivor, victim)
    if (lead > 0) telling(ctx, { at: nowOf(ctx, survivor) }, () => mourn(ctx, bond, victim, killer))
    if (lead >= 0) continue
    const death = { killer: killer && asKnownNow(ctx, killer)[0] }
    sendLater(ctx, bond, survivor, victim, { death }, killer ? [killer] : [])
  }
}

/** Whether it can still be felt: the link may have ended since, or the partner died. */
function isStillComing(ctx: ReadCtx, { felt, partnerId }: Echo, bond: Bond): boolean {
  if ('death' in felt) return bond.state !== 'ended'
  return bond.state === 'living' && isChain(ctx, bond) && !actorRows.get(ctx, partnerId).slain
}

function feel(ctx: Ctx, echo: Echo): void {
  echoRows.remove(ctx, echo.id)
  const bond = bondRows.get(ctx, echo.bondId)
  if (!isStillComing(ctx, echo, bond)) return
  const { felt, causes, secret } = echo
  const partner = actorRows.get(ctx, echo.partnerId)
  const victim = partnerOf(ctx, bond, partner)
  telling(ctx, { causes: [...causes, ...throughLink(ctx, bond).causes], secret }, () => {
    if ('pain' in felt) return sympathize(ctx, bond, { ...felt.pain, victim }, partner)
    mourn(ctx, bond, victim, felt.death.killer)
    // Their own group may have seen them return to life since.
    if (!victim.slain) rejoinPartners(ctx, victim)
  })
}

const dueBy = prepared((db) =>
  db
    .select()
    .from(echoes)
    .where(lte(echoes.at, param('until')))
    .orderBy(echoes.at, echoes.id),
)

export const echoesDue = (ctx: ReadCtx, { until }: AgendaSpan): Due[] =>
  dueBy(ctx.db)
    .all({ until })
    .map((echo) => {
      const partner = actorRows.get(ctx, echo.partnerId)
      const bond = bondRows.get(ctx, echo.bondId)
      const what = say`${who(partnerOf(ctx, bond, partner))}’s ${'pain' in echo.felt ? 'pain' : 'death'}`
      return {
        at: echo.at,
        topic: 'force',
        for: partner,
        text: say`${who(partner)} ${isStillComing(ctx, echo, bond) ? 'will feel' : 'would have felt'} ${what}`,
        secret: true,
        afterRest: true,
        settle: (ctx) => feel(ctx, echo),
      }
    })
