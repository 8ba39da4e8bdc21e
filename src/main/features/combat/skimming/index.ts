export { keepToTrench, leaveWreck, needSkimmingRules } from './flying'
export { skimmingApi } from './procedures'
export { layingTacticalFire, trenchRun } from './states'
