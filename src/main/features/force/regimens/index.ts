export { regimensApi } from './procedures'
