import './recordTypes'

export * from './actions'
export * from './fight'
export { copiesInput, encountersApi, entranceInput } from './procedures'
export { copied, enlistCopies, joinOnLeaving, leaveByJump, leaveOnDeletion } from './roster'
export * from './views'
