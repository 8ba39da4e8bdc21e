export { aidOffers, chainAidTerms } from './aid'
export {
  mourn,
  mournPartner,
  partnersWhoWouldMourn,
  rejoinPartners,
  retrainOnLevel,
  spiritLocks,
  vengeanceHeld,
  vengeanceOwed,
} from './death'
export { addToSheet, trainingsDue, trainingsOwed } from './learning'
export { chainsApi } from './procedures'
export { perceiveBothWays } from './sharedPowers'
export { type Side } from './views'
