export { forceUseApi } from './procedures'
