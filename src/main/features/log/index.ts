import { z } from 'zod'
import { command, type Ctx, input, query, say, telling } from '../../core'
import { entry, entryRows } from './entry'
import { gmLines, logFilter } from './reading'

export * from './entry'
export * from './reading'
export { restrict } from './restriction'
export { entries, sessions, subjects, type Topic, TOPICS } from './tables'

const noted = entry<{ text: string }>('note', { topic: 'note', text: ({ text }) => say`${text}` })

export const noteText = input.prose.trim().min(1, 'Type a note first.')

export function writeNote(ctx: Ctx, text: string, secret: boolean): { id: number } {
  ctx.step.aside = true
  const id = telling(ctx, { secret }, () => noted(ctx, { text }))
  // Said to be public, it is so outside a game session too.
  if (!secret) entryRows.update(ctx, id, { secret })
  return { id }
}

export const logApi = {
  'log.list': query(logFilter, gmLines),

  'log.note': command('Note', { text: noteText, secret: z.boolean().default(true) }, (ctx, { text, secret }) =>
    writeNote(ctx, text, secret),
  ),

  'log.setSecret': command('Reveal a log line', { id: input.id, secret: z.boolean() }, (ctx, { id, secret }) => {
    if (secret) ctx.step.label = 'Hide a log line'
    entryRows.update(ctx, entryRows.get(ctx, id).id, { secret })
  }),
}
