export { attacksApi } from './procedures'
