export { rulebookApi, rulesMatching } from './procedures'
export { referenceApi } from './reference'
