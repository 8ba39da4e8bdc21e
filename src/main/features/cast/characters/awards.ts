// X8: how XP reaches the sheets.
import { desc, eq } from 'drizzle-orm'
import { clamp, sumBy } from 'es-toolkit'
import { command, type Ctx, input, type Named, type ReadCtx, say, sayAll } from '../../../core'
import { levelForXp, MOST_XP, xpForLevel } from '../../../rules/levels'
import { Refusal } from '../../../rules/refusal'
import { grouped } from '../../../rules/words'
import { param, prepared, records } from '../../../store'
import { entries, entry, runningSession, type Session, sessionRows } from '../../campaign/log'
import { idIn, needRecord } from '../../campaign/records'
import { isWithheld } from '../../campaign/secrets'
import { type Actor, actorRows, theParty, who } from '../actors'
import { xpOf } from './experience'
import { characterAt, characterRows } from './points'
import { xpAwards } from './tables'

const awardRows = records(xpAwards, 'award of XP')

function gainText(heroes: Named[], amount: number, reason: string) {
  const [one, several] = amount > 0 ? ['gains', 'each gain'] : ['loses', 'each lose']
  const xp = `${grouped(Math.abs(amount))} XP`
  return say`${sayAll(heroes)} ${heroes.length > 1 ? several : one} ${xp}${reason && ` for ${reason}`}.`
}

const gained = entry<{ heroes: Named[]; amount: number; reason: string }>('xp.gained', {
  topic: 'people',
  text: ({ heroes, amount, reason }) => gainText(heroes, amount, reason),
})

const paidForSession = entry<{ heroes: Named[]; amount: number; number: number }>('xp.session', {
  topic: 'people',
  text: ({ heroes, amount, number }) => gainText(heroes, amount, `session ${number}`),
})

const earnedLevel = entry<{ who: Named; level: number }>('xp.levelDue', {
  topic: 'people',
  text: ({ who, level }) => say`${who} has the XP for level ${level}.`,
})

/** Changes each sheet. `tell` is called for those who share a line: a secret hero would hide it for all the others. */
function addXp(ctx: Ctx, heroes: Actor[], amount: number, tell: (heroes: Named[]) => void): void {
  const groups = Map.groupBy(heroes.map(who), ({ ref }) => isWithheld(ctx, ref) && ref)
  for (const group of groups.values()) tell(group)
  for (const hero of heroes) {
    const before = xpOf(ctx, hero)
    const xp = clamp(before + amount, 0, MOST_XP)
    characterRows.update(ctx, hero.id, { xp })
    if (levelForXp(xp) > levelForXp(before)) earnedLevel(ctx, { who: who(hero), level: levelForXp(xp) })
  }
}

const awardsWhere = (column: typeof xpAwards.sessionId | typeof xpAwards.fightId) =>
  prepared((db) =>
    db
      .select()
      .from(xpAwards)
      .where(eq(column, param('id'))),
  )
const awardsInSession = awardsWhere(xpAwards.sessionId)

/** A fight belongs to the game session in which it was last fought, even if its XP is given later. */
function sessionOfFight(ctx: ReadCtx, fightId: number): Session | undefined {
  const lines = ctx.db.select({ sessionId: entries.sessionId }).from(entries).where(eq(entries.fightId, fightId))
  return sessionRows.find(ctx, lines.orderBy(desc(entries.id)).limit(1).get()?.sessionId) ?? runningSession(ctx)
}

/** In a new campaign the party is often made during its first session, which then lists nobody. */
function heroesAt(ctx: ReadCtx, { attended, endedAt }: Session): Actor[] {
  if (!attended.length && endedAt === null) return theParty(ctx)
  return attended.flatMap(({ ref }) => actorRows.find(ctx, idIn(ref)) ?? [])
}

/** Brings the sheets into line with a game session's page: each hero who was there has its XP, fights included. */
export function paySessionXp(ctx: Ctx, session: Session): void {
  if (session.planned || session.rewardedByHand) return
  const awards = awardsInSession(ctx.db).all({ id: session.id })
  const paidBefore = awards.filter(({ fightId }) => fightId === null)
  const present = new Set(heroesAt(ctx, session).map(({ id }) => id))
  const changes = [...new Set([...present, ...paidBefore.map(({ actorId }) => actorId)])].flatMap((actorId) => {
    const fights = awards.filter((award) => award.actorId === actorId && award.fightId !== null)
    const due = present.has(actorId) ? Math.max(0, (session.xp ?? 0) - sumBy(fights, ({ amount }) => amount)) : 0
    const paid = paidBefore.find((award) => award.actorId === actorId)
    // XP that has become a level cannot be taken back. It stays counted as paid, or it would be paid a second time.
    const hero = actorRows.get(ctx, actorId)
    const change = Math.max(due - (paid?.amount ?? 0), xpForLevel(hero.level) - xpOf(ctx, hero))
    if (!change) return []
    if (paid) awardRows.update(ctx, paid.id, { amount: paid.amount + change })
    else awardRows.add(ctx, { actorId, sessionId: session.id, amount: due })
    return { actorId, change }
  })
  for (const [amount, alike] of Map.groupBy(changes, ({ change }) => change)) {
    const heroes = alike.map(({ actorId }) => actorRows.get(ctx, actorId))
    addXp(ctx, heroes, amount, (heroes) => paidForSession(ctx, { heroes, amount, number: session.number }))
  }
}

export interface Award {
  heroes: Actor[]
  /** For each of them. */
  amount: number
  /** It follows the word “for”, and players read it. */
  reason?: string
  /** The encounter that earned it. Its game session then pays that much less. */
  fightId?: number
}

/** The one way to give XP. */
export function awardXp(ctx: Ctx, { heroes, amount, reason = '', fightId }: Award): void {
  if (!amount || !heroes.length) return
  const session = fightId ? sessionOfFight(ctx, fightId) : undefined
  addXp(ctx, heroes, amount, (heroes) => gained(ctx, { heroes, amount, reason }))
  if (!fightId) return
  for (const { id } of heroes) awardRows.add(ctx, { actorId: id, sessionId: session?.id, fightId, amount })
  if (session) paySessionXp(ctx, session)
}

export const awardsApi = {
  /** The amount is for each. Without `ids`, it goes to every living PC. `fightId` is the encounter that earned it. */
  'xp.award': command(
    'Award XP',
    {
      amount: input.whole(1, MOST_XP),
      ids: input.ids.optional(),
      reason: input.line.default(''),
      fightId: input.id.optional(),
    },
    (ctx, { amount, ids, reason, fightId }) => {
      const heroes = ids?.map((id) => characterAt(ctx, id, 'ids')) ?? theParty(ctx)
      if (!heroes.length) throw new Refusal('There is no PC to give it to.', 'ids')
      if (fightId) needRecord(ctx, `encounter:${fightId}`, ['encounter'], 'fightId')
      ctx.step.about = `${grouped(amount)} XP`
      awardXp(ctx, { heroes, amount, reason, fightId })
    },
  ),
}
