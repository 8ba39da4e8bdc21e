import { z } from 'zod'
import { input } from '../../../core'
import { MOST_CREDITS } from '../../../rules/credits'

export const amountInput = input.whole(1, MOST_CREDITS)

/** A character's or a ship's id. Without one, the party is meant. */
export const holderInput = input.id.nullish()

/** Without `secret`, dealings are public if the party has a part in them. */
export const dealingInput = {
  holderId: holderInput,
  amount: amountInput,
  reason: input.line.default(''),
  date: input.typed.optional(),
  secret: z.boolean().optional(),
}
