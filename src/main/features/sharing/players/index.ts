export { type PlayersLine, playersLines } from '../../campaign/log'
export { playersApi } from './procedures'
export * from './recap'
