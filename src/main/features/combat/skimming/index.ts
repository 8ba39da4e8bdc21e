export { keepToTrench, needSkimmingRules, skimmingApi } from './procedures'
