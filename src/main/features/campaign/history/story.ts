import { z } from 'zod'
import { command, say } from '../../../core'
import { entry } from '../log'

/** The procedure under which a correction's own line is recorded, so that an earlier correction can replay it. */
export const OWN_LINE = 'history.corrected'

const facts = { label: z.string(), takenBack: z.boolean(), summary: z.string() }

// All that it says is in the aside, so that even revealing it tells the players nothing of the other past.
const corrected = entry<object, z.output<z.ZodObject<typeof facts>>>(OWN_LINE, {
  topic: 'upkeep',
  secret: true,
  text: () => say`The GM corrects the past.`,
  aside: ({ label, takenBack, summary }) => say`“${label}” is ${takenBack ? 'taken back' : 'corrected'}. ${summary}`,
})

export const writeOwnLine = command('Correction', facts, (ctx, given) => void corrected(ctx, {}, given))
