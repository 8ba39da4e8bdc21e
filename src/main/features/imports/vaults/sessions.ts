// Saves a vault's write-ups as game sessions.
import { eq } from 'drizzle-orm'
import { type Ctx, input, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { records } from '../../../store'
import { readWhen } from '../../campaign/calendar'
import { type Session, sessionRows } from '../../campaign/log'
import { addSession, sessionName, sessionNumbered } from '../../journal/sessions'
import { joinTexts, type Tally } from '../files'
import type { Choices } from './choices'
import { likenessTo, storedWords } from './likeness'
import { hashOf, matchOrigins, type Origin } from './origins'
import type { VaultPage } from './page'
import { importedWriteUps } from './tables'
import type { WriteUp } from './writeUps'

const originRows = records(importedWriteUps, 'imported write-up')

/** All that a vault has on one session. The first write-up gives its title, its dates and its origin. */
export interface VaultSession extends Origin {
  first: WriteUp
  parts: { page: VaultPage; writeUp: WriteUp }[]
}

export function sessionsIn(pages: VaultPage[]): VaultSession[] {
  const all = pages.flatMap((page) => page.writeUps.map((writeUp) => ({ page, writeUp })))
  return [...Map.groupBy(all, ({ writeUp }) => writeUp.number).values()].map((parts) => {
    const { page, writeUp: first } = parts[0]!
    const fileHash = hashOf(first.title, first.playedOn, ...parts.map(({ writeUp }) => writeUp.body))
    return { folder: page.folder, within: page.within, fileHash, first, parts }
  })
}

export function gameInstant(ctx: ReadCtx, { gameDate }: WriteUp): { at?: number; problem?: string } {
  try {
    return gameDate ? { at: readWhen(ctx, gameDate, 'gameDate') } : {}
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message }
    throw error
  }
}

const headingHashOf = ({ title, playedOn }: Session) => hashOf(title, playedOn)

/** The campaign's session of that number, and which of its parts are not this file's to change. */
export function knownSession(ctx: ReadCtx, incoming: VaultSession, gone: ReadonlySet<string>) {
  const session = sessionNumbered(ctx, incoming.first.number)
  if (!session) return undefined
  const earlier = ctx.db.select().from(importedWriteUps).where(eq(importedWriteUps.sessionId, session.id)).all()
  const origin = matchOrigins([incoming], earlier, gone).get(incoming)
  const isEdited = (text: string) => text !== '' && hashOf(text) !== origin?.writtenHash
  const edited = {
    prep: isEdited(session.prep),
    summary: isEdited(session.summary),
    heading: headingHashOf(session) !== origin?.headingHash,
  }
  return { session, origin, edited }
}

type KnownSession = NonNullable<ReturnType<typeof knownSession>>

function fitting(text: string, number: number): string {
  if (text.length <= input.LIMITS.prose) return text
  throw new Refusal(`Session ${number} would have over 200,000 characters. Shorten its write-up.`, 'paths')
}

export function addWrittenSession(ctx: Ctx, incoming: VaultSession, body: string, inSummary: boolean): void {
  const { folder, within, fileHash, first } = incoming
  const { at } = gameInstant(ctx, first)
  const session = addSession(ctx, {
    number: first.number,
    title: first.title,
    playedOn: first.playedOn ?? ctx.realNow,
    [inSummary ? 'summary' : 'prep']: fitting(body, first.number),
    // It was played before it came here, so its rewards are on the sheets already.
    rewardedByHand: true,
    undated: at === undefined,
    ...(at === undefined ? {} : { startedAt: at, endedAt: at }),
  })
  const hashes = { fileHash, writtenHash: hashOf(body), headingHash: headingHashOf(session) }
  originRows.add(ctx, { folder, within, sessionId: session.id, inSummary, ...hashes })
}

export function updateSession(
  ctx: Ctx,
  incoming: VaultSession,
  { session, origin, edited }: KnownSession,
  choices: Choices,
  body: string,
): keyof Tally {
  const { folder, within, fileHash, first, parts } = incoming
  const inSummary = choices.publicWriteUps
  const field = inSummary ? 'summary' : 'prep'
  const replacing = choices.edited === 'replace'
  const keepsBoth = edited[field] && !replacing
  if (keepsBoth) {
    const fileText = joinTexts(parts.map(({ writeUp }) => writeUp.body))
    const broughtBefore = origin?.fileHash === fileHash && origin.inSummary === inSummary
    const { same } = likenessTo(fileText)(storedWords(session[field]))
    if (broughtBefore || same || session[field].includes(body)) return 'skipped'
  }

  const text = keepsBoth ? joinTexts([session[field], `## ${sessionName(first)} (from the file)`, body]) : body
  sessionRows.update(ctx, session.id, { [field]: fitting(text, session.number) })
  const takesHeading = replacing || !edited.heading
  if (takesHeading)
    sessionRows.update(ctx, session.id, { title: first.title || undefined, playedOn: first.playedOn ?? undefined })

  const brought = {
    folder,
    within,
    fileHash,
    inSummary,
    writtenHash: keepsBoth ? '' : hashOf(body),
    headingHash: edited.heading ? '' : headingHashOf(sessionRows.get(ctx, session.id)),
  }
  if (origin) originRows.update(ctx, origin.id, brought)
  else originRows.add(ctx, { ...brought, sessionId: session.id })
  return 'updated'
}
