export { type Defence, defend, type Reaction, reactionsApi, whyNoReaction } from './procedures'
export { lockTerms } from './saberLock'
