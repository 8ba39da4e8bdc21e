export { carryScenesOver, passScenesOn } from './carrying'
export { scenesApi } from './procedures'
export { runSheetText } from './views'
