// The Force Chain feat: taking it, owing it and giving it up.
import { eq } from 'drizzle-orm'
import { confirm, type Ctx, type Named, type ReadCtx, say, telling, type Telling } from '../../../core'
import { folded } from '../../../rules/words'
import { records } from '../../../store'
import { type Actor, actorRows, who } from '../../cast/actors'
import { entry } from '../../campaign/log'
import type { Owed } from '../../campaign/owed'
import { type Bond, bondRows, bondsOf, FORCE_CHAIN, joins, partnerOf, throughLink } from './bond'
import { featDebts } from './tables'
import type { Viewer } from '../../campaign/secrets'

export type FeatDebt = typeof featDebts.$inferSelect

export const debtRows = records(featDebts, 'owed feat')

export const debtsOf = (ctx: ReadCtx, { id }: { id: number }): FeatDebt[] =>
  ctx.db.select().from(featDebts).where(eq(featDebts.actorId, id)).all()

/** Lists the feat on the sheet, or takes it off, to match the Chains and hollows that someone has. */
export function syncChainFeat(ctx: Ctx, id: number): void {
  const { feats } = actorRows.get(ctx, id)
  const holds =
    bondsOf(ctx, { id }).some((bond) => bond.chainedAt !== null && bond.state !== 'ended') ||
    debtsOf(ctx, { id }).some(({ kind }) => kind === 'hollow')
  const others = feats.filter((feat) => folded(feat) !== folded(FORCE_CHAIN))
  if (holds === (others.length === feats.length))
    actorRows.update(ctx, id, { feats: holds ? [...feats, FORCE_CHAIN] : others })
}

/** Someone's feats, less a Force Chain that they hold only through links that the viewer does not know of. */
export function featsKnownTo(ctx: ReadCtx, actor: Actor, viewer: Viewer): string[] {
  const links = [
    ...bondsOf(ctx, actor)
      .filter((bond) => bond.chainedAt !== null && bond.state !== 'ended')
      .map(({ id }) => id),
    ...debtsOf(ctx, actor)
      .filter(({ kind }) => kind === 'hollow')
      .map(({ bondId }) => bondId),
  ]
  const hidden = links.length > 0 && !links.some((id) => id !== null && viewer.knows(`bond:${id}`))
  return hidden ? actor.feats.filter((feat) => folded(feat) !== folded(FORCE_CHAIN)) : actor.feats
}

const owes = entry<{ who: Named }>('chain.featOwed', {
  topic: 'force',
  text: ({ who }) => say`${who} takes the Force Chain feat early, and owes their next feat.`,
})

const paid = entry<{ who: Named }>('chain.featPaid', {
  topic: 'force',
  text: ({ who }) => say`${who}’s new feat pays for the Force Chain.`,
})

export function oweFeat(ctx: Ctx, actor: Actor, bond: Bond): void {
  debtRows.add(ctx, { actorId: actor.id, bondId: bond.id, kind: 'owed' })
  owes(ctx, { who: who(actor) })
}

/** What becomes of a feat is as secret as its Chain. With the Chain deleted there is no telling, so it stays secret. */
export function secrecyOfDebt(ctx: ReadCtx, debt: FeatDebt): Partial<Telling> {
  const bond = bondRows.find(ctx, debt.bondId)
  return bond ? throughLink(ctx, bond) : { secret: true }
}

const filled = entry<{ who: Named }>('chain.featFilled', {
  topic: 'force',
  text: ({ who }) => say`${who}’s hollow feat holds a Chain again.`,
})

/** C15: a Chain forged again takes the feat that the same pair's last one left hollow. Returns whether there was one. */
export function fillHollow(ctx: Ctx, actor: Actor, bond: Bond): boolean {
  const partner = partnerOf(ctx, bond, actor)
  const shared = bondsOf(ctx, actor).filter((each) => joins(each, partner))
  const hollow = debtsOf(ctx, actor).find(
    ({ kind, bondId }) => kind === 'hollow' && shared.some(({ id }) => id === bondId),
  )
  if (!hollow) return false
  debtRows.remove(ctx, hollow.id)
  telling(ctx, secrecyOfDebt(ctx, hollow), () => filled(ctx, { who: who(actor) }))
  return true
}

function payFeat(ctx: Ctx, debt: FeatDebt): void {
  debtRows.remove(ctx, debt.id)
  telling(ctx, secrecyOfDebt(ctx, debt), () => paid(ctx, { who: who(actorRows.get(ctx, debt.actorId)) }))
}

/** C2: levelling up collects an owed feat. Class bonus feats fall at any level, so the GM says whether one came. */
export function collectOwedFeat(ctx: Ctx, actor: Actor): void {
  const debt = debtsOf(ctx, actor).find(({ kind }) => kind === 'owed')
  const pays =
    debt &&
    confirm(ctx, {
      key: `C2:pay:${actor.id}`,
      rule: 'C2',
      title: `${actor.name} owes a feat for the Force Chain`,
      yes: `Level ${actor.level}’s feat pays for it`,
      no: 'This level brings no feat that can',
      assume: true,
    })
  if (pays) payFeat(ctx, debt)
}

export const featsOwed = (ctx: ReadCtx): Owed[] =>
  ctx.db
    .select()
    .from(featDebts)
    .all()
    .filter(({ actorId }) => !actorRows.get(ctx, actorId).slain)
    .map(({ id, actorId, kind }) => {
      const actor = who(actorRows.get(ctx, actorId))
      return kind === 'owed'
        ? { rule: 'C2', text: say`${actor} owes a feat for the Force Chain` }
        : { rule: 'C15', text: say`${actor} has a hollow feat to retrain`, action: { type: 'retrain', id } }
    })
