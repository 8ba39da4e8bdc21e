export { debtsBetween } from './dealings'
export { openDebts, reviewDebtPaidBy } from './debt'
export { debtParticulars, debtsDue, debtsOwed, keepDueDates } from './due'
export { debtsApi } from './procedures'
