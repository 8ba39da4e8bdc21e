import { z } from 'zod'
import { command, type Ctx, input, plainText, query, say, telling } from '../../../core'
import { looksLikeRoll, readNotation } from '../../../rules/dice'
import { inField } from '../../../rules/refusal'
import { momentsOf, readWhen } from '../calendar'
import { entry, entryRows, publicText, sessionRows } from './entry'
import { gmLines, inStoryOrder, logFilter, logOrder } from './reading'

const noted = entry<{ text: string }>('note', { topic: 'note', text: ({ text }) => say`${text}` })

const noteText = input.prose.trim().min(1, 'Type a note first.')

const noteInput = { text: noteText, secret: z.boolean().default(true) }

function writeNote(ctx: Ctx, text: string, secret: boolean): { id: number } {
  ctx.step.isNote = true
  const id = telling(ctx, { secret }, () => noted(ctx, { text }))
  // Said to be public, it is so outside a game session too.
  if (!secret) entryRows.update(ctx, id, { secret })
  return { id }
}

export const logApi = {
  'log.list': query(logFilter, gmLines),

  'log.session': query({ id: input.id, order: logOrder }, (ctx, { id, order }) =>
    inStoryOrder(gmLines(ctx, { sessionId: id, limit: 100_000 }), order),
  ),

  /** The sentence as players would read it, which is what an edit starts from. */
  'log.wording': query({ id: input.id }, (ctx, { id }) =>
    plainText(publicText(entryRows.get(ctx, id), momentsOf(ctx))),
  ),

  /** Changes how an entry reads and where it is filed, and never the game. Null wording brings the sentence back. */
  'log.edit': command(
    'Edit a log line',
    {
      id: input.id,
      wording: noteText.nullish(),
      starred: z.boolean().optional(),
      date: input.typed.optional(),
      sessionId: input.id.nullish(),
    },
    (ctx, { id, date, ...changes }) => {
      const before = entryRows.get(ctx, id)
      if (changes.sessionId) sessionRows.get(ctx, changes.sessionId)
      // Prep that is filed under a session must not become public by that.
      const secret = changes.sessionId && before.sessionId === null ? (before.secret ?? true) : undefined
      const dated = date === undefined ? {} : { at: readWhen(ctx, date, 'date'), redated: true }
      entryRows.update(ctx, id, { ...changes, ...dated, secret })
    },
  ),

  'log.delete': command('Delete a log line', { id: input.id }, (ctx, { id }) =>
    entryRows.remove(ctx, entryRows.get(ctx, id).id),
  ),

  'log.note': command('Note', noteInput, (ctx, { text, secret }) => writeNote(ctx, text, secret)),

  /** The line under the live log, which takes a note or a roll. */
  'log.type': command('Note', noteInput, (ctx, { text, secret }) => {
    if (!looksLikeRoll(text)) return writeNote(ctx, text, secret)
    inField('text', () => readNotation(text))
    return ctx.handOver('dice.roll', { notation: text, secret }) as { total: number }
  }),

  'log.setSecret': command('Reveal a log line', { id: input.id, secret: z.boolean() }, (ctx, { id, secret }) => {
    if (secret) ctx.step.label = 'Hide a log line'
    entryRows.update(ctx, entryRows.get(ctx, id).id, { secret })
  }),
}
