export { importsApi } from './procedures'
