export { keepToTrench, leaveWreck, needSkimmingRules, skimmingApi } from './procedures'
export { layingTacticalFire, trenchRun } from './states'
