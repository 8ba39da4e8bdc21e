export { type PlayersLine, playersLines } from '../../campaign/log'
export { isAhead } from './notYet'
export { playersApi } from './procedures'
export { courseOf, playersCourse, playersKnowSession, playersRecord } from './recap'
