export { recurringApi } from './procedures'
export { keepPayDays, recurringDue } from './recurring'
