// The arithmetic of money. Every amount is a whole number of credits.
import { type Size, SIZE_NAMES } from './sizes'
import type { Instant } from './time'
import { count } from './words'

export const MOST_CREDITS = 1e12

export const creditsText = (amount: number): string => count(amount, 'credit').replace('-', '−')

export interface Loan {
  principal: number
  since: Instant
  /** Simple interest, for each full month. */
  percent: number
  /** The length of a month, in seconds. */
  month: number
}

export interface Standing {
  principal: number
  interest: number
  owed: number
  repaid: number
}

/**
 * E15: what is left of a loan at an instant. Each full month adds interest on the principal then unpaid, and never on
 * interest. A repayment clears interest first. `repayments` are in date order.
 */
export function standingOf(loan: Loan, repayments: { at: Instant; amount: number }[], at: Instant): Standing {
  let { principal } = loan
  let monthsCounted = 0
  // Interest is rounded once, from this sum, so that small repayments cannot round it away.
  let creditMonths = 0
  let interestPaid = 0
  let repaid = 0

  function interestAt(instant: Instant): number {
    const months = Math.max(monthsCounted, Math.floor((instant - loan.since) / loan.month))
    creditMonths += principal * (months - monthsCounted)
    monthsCounted = months
    return Math.floor((creditMonths * Math.round(loan.percent * 100)) / 10_000) - interestPaid
  }

  for (const repayment of repayments.filter((each) => each.at <= at)) {
    const towardInterest = Math.min(repayment.amount, interestAt(repayment.at))
    interestPaid += towardInterest
    principal = Math.max(0, principal - (repayment.amount - towardInterest))
    repaid += repayment.amount
  }
  const interest = interestAt(at)
  return { principal, interest, owed: principal + interest, repaid }
}

/** E4: a unit of fuel costs a hundred times more for each size above Colossal. A Corvette counts as a Frigate. */
export function fuelPrice(upToColossal: number, size: Size): number {
  const sizesAbove = size === 'Corvette' ? 1 : SIZE_NAMES.indexOf(size) - SIZE_NAMES.indexOf('Corvette')
  return upToColossal * 100 ** Math.max(0, sizesAbove)
}

/** E8: a price after haggling has moved it by some percent in the party's favour. */
export const haggled = (price: number, percent: number, selling: boolean): number =>
  Math.max(0, Math.round((price * (100 + (selling ? percent : -percent))) / 100))
