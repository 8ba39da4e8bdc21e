export { invoke, invoked, invoker, isBrief, isEnhancing, tierText, type Use, useInput } from './invoke'
export { powersApi } from './procedures'
export { nextReactionPenalty, react } from './reactionPenalty'
export { refundRegimenFeat, refundsOwed } from './regimenFeat'
export { emulating, powerInEffect } from './states'
export {
  cardIn,
  keepKnownPowers,
  regain,
  restartRest,
  restoreOnTwenty,
  setCopies,
  spendCard,
  spentUses,
  SUITE_SKILLS,
  type SuiteCard,
  type SuiteKind,
  suiteOf,
  suitesDue,
} from './suite'
export { type PowerCard, suiteView } from './views'
