export { exportsApi, type Format } from './procedures'
