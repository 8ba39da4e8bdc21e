// What one character does with their time off.
import { z } from 'zod'
import { input } from '../../../core'
import { MOST_CREDITS } from '../../../rules/credits'

/** The ways of life in the price list (E1). */
export const LIVINGS = [
  'selfSufficientLiving',
  'impoverishedLiving',
  'strugglingLiving',
  'averageLiving',
  'comfortableLiving',
  'wealthyLiving',
  'luxuriousLiving',
] as const

const credits = input.whole(0, MOST_CREDITS).default(0)

export const pursuitInput = z.strictObject({
  id: input.id,
  /** It follows their name, as in “works the docks”. */
  doing: input.line.default(''),
  /** Both are for the whole of the time. */
  earns: credits,
  pays: credits,
  living: z.enum(LIVINGS).nullish(),
  /** Medical care, where they would otherwise only rest. */
  care: z.boolean().default(false),
  training: z.strictObject({ kind: z.enum(['skill', 'feat', 'talent', 'power']), name: input.name }).nullish(),
})

export type Pursuit = z.output<typeof pursuitInput>
