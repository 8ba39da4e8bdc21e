export { type Defending, defend, type Reaction, whyNoReaction } from './defend'
export { reactionsApi } from './procedures'
export { lockTerms } from './saberLock'
