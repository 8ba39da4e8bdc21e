import { z } from 'zod'
import { existingInput } from '../files'

export const choicesInput = {
  existing: existingInput,
  /** What an update does where the GM has written in Starlane, or played the session there. */
  edited: z.enum(['keepBoth', 'replace']).default('keepBoth'),
  /** An update may change a note that the players can read. Otherwise its new text goes in a secret note. */
  updatePublicNotes: z.boolean().default(false),
  /** A write-up becomes its session's summary, which players read, and not its prep. */
  publicWriteUps: z.boolean().default(false),
}

export type Choices = z.output<z.ZodObject<typeof choicesInput>>
