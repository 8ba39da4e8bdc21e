export { tableApi } from './procedures'
