export { recurringApi } from './procedures'
export { endPaymentsWith, keepPayDays, recurringDue } from './recurring'
