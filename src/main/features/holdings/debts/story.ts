import { say } from '../../../core'
import { creditsText } from '../../../rules/credits'
import type { Instant } from '../../../rules/time'
import { entry } from '../../campaign/log'
import { forText } from '../credits'
import type { Sides } from './debt'

type Sum = Sides & { amount: number }

export const incurred = entry<Sum & { reason: string; percent: number; dueAt: Instant | null; loan: boolean }>(
  'debt.incurred',
  {
    topic: 'credits',
    text({ debtor, creditor, amount, reason, percent, dueAt, loan }, moment) {
      const sum = creditsText(amount)
      const deed = loan ? say`borrows ${sum} from ${creditor}` : say`owes ${creditor} ${sum}`
      const terms = say`${percent > 0 && `, at ${percent}% a month`}${dueAt !== null && `, due ${moment(dueAt).day}`}`
      return say`${debtor} ${deed}${forText(reason)}${terms}.`
    },
  },
)

export const repaid = entry<Sum & { left: number }>('debt.repaid', {
  topic: 'credits',
  text: ({ debtor, creditor, amount, left }) =>
    say`${debtor} repays ${creditor} ${creditsText(amount)}, ${left ? `and still owes ${creditsText(left)}` : 'which clears the debt'}.`,
})

export const forgiven = entry<Sum>('debt.forgiven', {
  topic: 'credits',
  text: ({ debtor, creditor, amount }) =>
    say`${debtor}’s debt of ${creditsText(amount)} to ${creditor} is written off.`,
})

export const fellDue = entry<Sum>('debt.fellDue', {
  topic: 'credits',
  text: ({ debtor, creditor, amount }) => say`${debtor}’s debt of ${creditsText(amount)} to ${creditor} falls due.`,
})
