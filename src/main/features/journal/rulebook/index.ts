export { rulesMatching } from './finding'
export { rulebookApi } from './procedures'
export { referenceApi } from './reference'
