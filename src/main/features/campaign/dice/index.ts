export { diceApi, looksLikeRoll } from './procedures'
export * from './roll'
