export { historyApi } from './procedures'
